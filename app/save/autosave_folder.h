/* autosave_folder.h: the folder of autosaves, $XDG_STATE_HOME/scree.
 *
 * A file's name holds the world that it belongs to, the time and the process, so no run ever
 * overwrites another's. A declined one is moved into declined/, not deleted. */
#ifndef SCREE_AUTOSAVE_FOLDER_H
#define SCREE_AUTOSAVE_FOLDER_H

#include "base/os/file.h"

enum { AUTOSAVES_DECLINED_KEPT = 50 };

/* `world_path` is the file that was opened, or NULL for the built-in level. */

/* Names a new autosave, and creates the folder. */
scree_status autosave_folder_new_name(const char *world_path, char path[FILE_PATH_MAX]);

/* Finds the world's newest autosave that no running game owns. */
bool autosave_folder_find(const char *world_path, char path[FILE_PATH_MAX]);

/* Moves the one that was offered, and the world's older ones, into declined/. That folder keeps
 * only its newest files. */
void autosave_folder_decline(const char *world_path, const char *offered);

#endif
