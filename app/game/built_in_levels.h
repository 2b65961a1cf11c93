/* built_in_levels.h: the levels that come with the game, in the order in which they are played.
 *
 * Each is an ordinary world, which the script data/levels/NAME.txt builds. The script
 * data/levels/NAME.solution.txt finishes it. To add one, write those two and its row. */
#ifndef SCREE_BUILT_IN_LEVELS_H
#define SCREE_BUILT_IN_LEVELS_H

#include "terrain/io/world.h"

typedef struct built_in_level {
    const char *name; /* What --level takes, and what progress is kept under. */
    const char *title;
} built_in_level;

extern const built_in_level built_in_levels[];
extern const int built_in_level_count;

/* For an unknown name, the message lists the right ones. */
scree_status built_in_level_find(const char *name, const built_in_level **found);

/* Returns NULL after the last level. */
const built_in_level *built_in_level_after(const built_in_level *level);

/* Runs the level's script. It needs no OpenGL, and any thread may call it. */
scree_status built_in_level_build(const built_in_level *level, world *out);

const char *built_in_level_solution(const built_in_level *level);

#endif
