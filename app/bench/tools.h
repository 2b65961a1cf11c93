/* tools.h: times the level maker's tools. */
#ifndef SCREE_TOOLS_H
#define SCREE_TOOLS_H

#include "terrain/status.h"

#include <jansson.h>

/* Adds "generate" to the results. */
scree_status bench_generate(json_t *results);

#endif
