/* traverse.h: where the buggy can go: a directed graph over the floors of a world seen from the
 * side.
 *
 * Its nodes stand in columns about a wheel apart. Drives and drops join neighbouring columns, and
 * jumps are flown from every crest at several speeds. */
#ifndef SCREE_TRAVERSE_H
#define SCREE_TRAVERSE_H

#include "terrain/analysis/graph.h"
#include "terrain/analysis/settings.h"
#include "terrain/terrain.h"

/* The graph must be empty. */
scree_status traverse_connect(const scree_terrain *terrain, const double settings[SURVEY_SETTINGS],
                              graph *out);

/* Between the floors that two points stand on or fall to. */
scree_status traverse_find_route(const scree_terrain *terrain, const graph *floors, vec from,
                                 vec to, route *out);

#endif
