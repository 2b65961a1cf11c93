/* best_run.h: decides which run is a world's best, and so is raced against as its ghost. */
#ifndef SCREE_BEST_RUN_H
#define SCREE_BEST_RUN_H

#include "terrain/io/ghost.h"
#include "terrain/io/world.h"

/* Identifies the course that a terrain holds. Its `ground` comes from the density and the volume of
 * the water, so water that only flows does not change it. */
course_id best_run_course(const scree_terrain *terrain);

/* Returns the world's best run, or NULL if it has none or the flags have moved since. */
const ghost *best_run_of(const world *world);

/* Makes a run the world's best if it was driven on the course `now`, and the world has none as
 * fast on that course. Returns whether it did, in which case the world retains the run.
 *
 * With `favours_player`, any run of the player's beats any of the autopilot's. */
bool best_run_offer(world *world, course_id now, ghost *run, bool favours_player);

#endif
