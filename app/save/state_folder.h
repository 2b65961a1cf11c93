/* state_folder.h: where the game keeps things by itself: $XDG_STATE_HOME/scree. */
#ifndef SCREE_STATE_FOLDER_H
#define SCREE_STATE_FOLDER_H

#include "base/os/file.h"

enum { STATE_FOLDER_MAX = FILE_PATH_MAX - 512 };

/* `inner` is empty, or a slash and the name of a folder within it. False if there is no home. */
bool state_folder_name(const char *inner, char folder[STATE_FOLDER_MAX]);

/* Names it likewise, and creates it. */
scree_status state_folder_create(const char *inner, char folder[STATE_FOLDER_MAX]);

#endif
