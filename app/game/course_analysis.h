/* course_analysis.h: points the analyzer at a world's own course. */
#ifndef SCREE_COURSE_ANALYSIS_H
#define SCREE_COURSE_ANALYSIS_H

#include "terrain/analysis/analysis.h"
#include "terrain/io/world.h"

/* Where the ends of the route are not set, it makes them the world's spawn and finish. */
scree_status course_analysis_aim(const world *world, analysis_def *def);

/* If the analysis found no route from the spawn to the finish, and `run` was driven on this very
 * ground, with these materials and this volume of water, the run's path becomes the route. `run` is
 * the world's best, and may be NULL. */
scree_status course_analysis_accept_proof(const ghost *run, const scree_terrain *terrain,
                                          analysis *done);

#endif
