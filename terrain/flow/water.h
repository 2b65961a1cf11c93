/* water.h: adds water to a terrain, takes it away, and makes it flow.
 *
 * Its volume is kept exactly, except for what leaves by an open floor or an open side. What happens
 * next depends only on the terrain's grids, so a copy of them goes on exactly as the original does.
 * water_view.h reads the water. Everything here is in world units. */
#ifndef SCREE_WATER_H
#define SCREE_WATER_H

#include "terrain/terrain.h"

#define WATER_TICK_SECONDS (1.0 / 240)

/* These two are edits. One fills the air of a disc, and the other dries it. */
scree_status water_add(scree_terrain *terrain, vec centre, double radius);
scree_status water_remove(scree_terrain *terrain, vec centre, double radius);

/* Fills the basin that holds `point` up to the height `level`, with water that is already at rest.
 * Nothing is added if the point is not in air below that level, if the water would run out of the
 * map, or if it would take more than `most_volume`. `added` may be NULL. */
scree_status water_fill_basin(scree_terrain *terrain, vec point, double level, double most_volume,
                              double *added);

/* Adds the water of another terrain, moved by a number of texels. What falls outside is left
 * out. */
scree_status water_copy(scree_terrain *terrain, const scree_terrain *source, int right, int up);

/* Lets WATER_TICK_SECONDS pass. Its writes are flow, and not edits. */
scree_status water_tick(scree_terrain *terrain);

bool water_is_moving(const scree_terrain *terrain);

/* In square units, with the water that is falling. */
double water_volume(const scree_terrain *terrain);

/* Finds out whether the water is at rest, and moves nothing. On a large map the first tick would
 * otherwise be slow. */
void water_look_over(scree_terrain *terrain);

#endif
