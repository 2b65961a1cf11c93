/* game_spawn.h: the buggy's outline and the place where it starts, which need no running game. */
#ifndef SCREE_GAME_SPAWN_H
#define SCREE_GAME_SPAWN_H

#include "physics/bodies/hull.h"
#include "terrain/io/world.h"

/* Traces the collision outline of the chassis from its sprite. */
scree_status game_trace_outline(hull *outline);

/* Finds the free spot nearest to the world's own spawn, or picks a spot if the world has no spawn.
 * Returns false if there is no room anywhere. */
bool game_find_spawn(const world *world, const hull *outline, pose *found);

#endif
