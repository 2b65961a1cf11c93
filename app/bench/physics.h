/* physics.h: the bench's `physics` line: ticks a second, and the cost of retracing a tile. */
#ifndef SCREE_BENCH_PHYSICS_H
#define SCREE_BENCH_PHYSICS_H

#include "terrain/io/world.h"

#include <jansson.h>

/* Works on a copy of the world, and adds "physics" to the results. */
scree_status bench_physics(const world *source, json_t *results);

#endif
