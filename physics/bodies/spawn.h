/* spawn.h: picks where the buggy starts on a map that does not say. */
#ifndef SCREE_SPAWN_H
#define SCREE_SPAWN_H

#include "physics/bodies/hull.h"
#include "terrain/terrain.h"

/* The leftmost level spot with headroom and a clear run to the right. Failing that: the leftmost
 * spot that is nearly level, then any floor, then the map's frame. False if the buggy fits nowhere.
 */
bool spawn_find(const scree_terrain *terrain, const hull *outline, pose *found);

/* A buggy standing on the floor that lies within a buggy's length below `above`, and turned to the
 * floor's slope. False if there is no such floor, or no room on it. */
bool spawn_stand_below(const scree_terrain *terrain, const hull *outline, vec above, pose *found);

#endif
