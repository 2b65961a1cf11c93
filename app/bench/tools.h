/* tools.h: times the level maker's tools. */
#ifndef SCREE_TOOLS_H
#define SCREE_TOOLS_H

#include "terrain/io/world.h"
#include "terrain/status.h"

#include <jansson.h>

/* Adds "generate" to the results. */
scree_status bench_generate(json_t *results);

/* Adds "analyze": of the world, and of hills of three sizes. */
scree_status bench_analyze(const world *opened, json_t *results);

#endif
