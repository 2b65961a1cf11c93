/* autosave_folder.h: the folder of autosaves, $XDG_STATE_HOME/scree.
 *
 * An autosave's name holds the time, the process and the world that it belongs to, so no run ever
 * overwrites another's. Two files may lie beside it, with more added to its name: a lock, while a
 * running game keeps it up to date, and the course as it was made, if play has changed that.
 *
 * `world_path` is the file that was opened, or NULL for the built-in level. */
#ifndef SCREE_AUTOSAVE_FOLDER_H
#define SCREE_AUTOSAVE_FOLDER_H

#include "base/os/file.h"
#include "base/os/lock.h"

enum { AUTOSAVES_DECLINED_KEPT = 50 };

/* The name of an autosave that this run owns, and that others leave alone. Zeroed, it is none. */
typedef struct autosave_claim {
    char path[FILE_PATH_MAX];
    lock lock;
} autosave_claim;

/* Names a new autosave, and creates the folder. */
scree_status autosave_folder_claim(const char *world_path, autosave_claim *claim);

/* Leaves the autosave, if one was written, to be offered. */
void autosave_folder_give_up(autosave_claim *claim);

void autosave_folder_name_course(const char *autosave, char course[FILE_PATH_MAX]);

/* These two take an autosave's course along. */
bool autosave_folder_move(const char *from, const char *to);
bool autosave_folder_remove(const char *autosave);

/* Finds the world's newest autosave that no running game owns. */
bool autosave_folder_find(const char *world_path, char path[FILE_PATH_MAX]);

/* Moves the one that was offered, and the world's older ones, into declined/. That folder keeps
 * only its newest files. */
void autosave_folder_decline(const char *world_path, const char *offered);

/* Removes the locks and temporary files that killed runs have left in the state folder. */
void autosave_folder_tidy(void);

#endif
