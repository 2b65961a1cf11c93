/* traverse.h: works out where the buggy can go, as a directed graph over the floors of a world seen
 * from the side.
 *
 * The nodes stand in columns about a wheel apart. Drives and drops join neighbouring columns, and
 * jumps are simulated from every crest at several speeds. */
#ifndef SCREE_TRAVERSE_H
#define SCREE_TRAVERSE_H

#include "terrain/analysis/graph.h"
#include "terrain/analysis/settings.h"
#include "terrain/terrain.h"

/* Builds the graph in `out`, which must be empty. */
scree_status traverse_connect(const scree_terrain *terrain, const double settings[SURVEY_SETTINGS],
                              graph *out);

/* Finds a route between the floors that two points stand on or would fall to. */
scree_status traverse_find_route(const scree_terrain *terrain, const graph *floors, vec from,
                                 vec to, route *out);

#endif
