/* home_file.h: the file that an open world belongs to, and what that file holds. */
#ifndef SCREE_HOME_FILE_H
#define SCREE_HOME_FILE_H

#include "terrain/io/world.h"

typedef struct home_file {
    /* The file that was opened or last saved. It is empty for a world that has none yet. */
    char path[FILE_PATH_MAX];
    /* Where saves go. For an image it is empty until the first save chooses a name. */
    char save_path[FILE_PATH_MAX];
    uint64_t saved_clock; /* The terrain's clock when the terrain last matched the file. */
    uint64_t saved_hash;  /* The terrain_full_hash of what the file holds. */
} home_file;

/* `path` is NULL for the built-in level and for a new world. */
home_file home_file_of(const world *opened, const char *path);

/* Returns `path`, or NULL if it is empty. */
const char *home_file_path(const home_file *home);

/* Returns where to save. The first save of an image goes beside it, under a name that is free. */
const char *home_file_choose_save_path(home_file *home);

#endif
