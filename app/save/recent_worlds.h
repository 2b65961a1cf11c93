/* recent_worlds.h: the files that were opened or saved last, which are kept in recent.txt in the
 * state folder, one to a line. */
#ifndef SCREE_RECENT_WORLDS_H
#define SCREE_RECENT_WORLDS_H

#include "base/os/file.h"

enum { RECENT_WORLDS_MOST = 6 };

typedef struct recent_worlds {
    struct {
        char path[FILE_PATH_MAX]; /* A full path. */
        bool is_missing;
    } items[RECENT_WORLDS_MOST]; /* The newest comes first. */
    int count;
} recent_worlds;

/* A list that cannot be read is empty, and lines that are not full paths are passed over. */
void recent_worlds_read(recent_worlds *recent);

/* These read the list again first, so that what another window has added is kept. */
scree_status recent_worlds_add(recent_worlds *recent, const char *path);
scree_status recent_worlds_forget(recent_worlds *recent, const char *path);

#endif
