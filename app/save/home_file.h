/* home_file.h: the file that an open world belongs to, and what that file holds. */
#ifndef SCREE_HOME_FILE_H
#define SCREE_HOME_FILE_H

#include "terrain/io/world.h"

/* The terrain_full_hash of a game's terrain, and of its course as it was made. They are equal
 * unless play has changed a course. */
typedef struct game_hashes {
    uint64_t as_it_is, course;
} game_hashes;

typedef struct home_file {
    /* The file that was opened or last saved. It is empty for a world that has none yet. */
    char path[FILE_PATH_MAX];
    /* Where saves go. For an image it is empty until the first save chooses a name. */
    char save_path[FILE_PATH_MAX];
    uint64_t saved_clock; /* The terrain's clock when the terrain last matched the file. */
    uint64_t saved_hash;  /* The terrain_full_hash of what the file holds. */
    /* The game when it was last saved. The player chose which of the two the file should hold. */
    game_hashes settled;
    uint64_t fingerprint; /* Of the file at `save_path`, as this run last read or wrote it. */
} home_file;

/* `path` is NULL for the built-in level and for a new world. */
home_file home_file_of(const world *opened, const char *path);

/* Whether a game with these hashes has nothing that still needs saving. */
bool home_file_holds(const home_file *home, game_hashes hashes);

/* Returns `path`, or NULL if it is empty. */
const char *home_file_path(const home_file *home);

/* Returns where to save. The first save of an image goes beside it, under a name that is free. */
const char *home_file_choose_save_path(home_file *home);

/* Makes saves go beside the file from now on, under a name that is free. */
void home_file_choose_copy(home_file *home);

#endif
