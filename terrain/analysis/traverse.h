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

/* Whether any material is so slippery that it limits a climb. If none is, the layers play no
 * part. */
bool traverse_may_slip(const layout *laid, const double settings[SURVEY_SETTINGS]);

/* A survey builds the graph of part of a world, and can do so a little at a time. It borrows the
 * terrain. If that is edited meanwhile, the graph may be out of date around the edit. Work is
 * counted in texels: the height of a column, for each pass over it. */
typedef struct survey survey;

scree_status survey_create(const scree_terrain *terrain, const double settings[SURVEY_SETTINGS],
                           box area, survey **made);
void survey_destroy(survey *job);

int64_t survey_work_left(const survey *job);
scree_status survey_advance(survey *job, int64_t work);

/* Does what is left, moves the graph to `out`, which must be empty, and destroys the survey even on
 * failure. */
scree_status survey_finish(survey *job, graph *out);

/* The floor that a point stands on or would fall to. */
vec traverse_floor_under(const scree_terrain *terrain, vec point);

/* Finds a route between the floors that two points stand on or would fall to. */
scree_status traverse_find_route(const scree_terrain *terrain, const graph *floors, vec from,
                                 vec to, route *out);

#endif
