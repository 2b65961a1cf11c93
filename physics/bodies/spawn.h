/* spawn.h: picks where the buggy starts on a map that does not say. */
#ifndef SCREE_SPAWN_H
#define SCREE_SPAWN_H

#include "physics/bodies/hull.h"
#include "terrain/terrain.h"

/* Finds the leftmost level spot of the main open space that has headroom and a clear run to the
 * right. If there is none, it settles for the leftmost spot that is nearly level, then for any
 * floor, then for the bottom of the map's frame, and then for mid-air. It looks in the other spaces
 * only if all that fails, or if there is no memory to tell them apart. Returns false if the buggy
 * fits nowhere. */
bool spawn_find(const scree_terrain *terrain, const hull *outline, pose *found);

/* Finds the pose of a buggy that stands on the floor below `above`, turned to the floor's slope.
 * Returns false if there is no floor within a buggy's length, or no room on it. */
bool spawn_stand_below(const scree_terrain *terrain, const hull *outline, vec above, pose *found);

#endif
