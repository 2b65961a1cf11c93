/* level_tools.h: times the level maker's tools. */
#ifndef SCREE_LEVEL_TOOLS_H
#define SCREE_LEVEL_TOOLS_H

#include "base/status.h"
#include "terrain/io/world.h"

#include <jansson.h>

/* Adds "generate" to the results. */
scree_status bench_generate(json_t *results);

/* Adds "analyze", which holds the times for the world and for hills of three sizes. */
scree_status bench_analyze(const world *opened, json_t *results);

#endif
