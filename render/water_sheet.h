/* water_sheet.h: turns the water in a view into a sheet that the terrain shader draws.
 *
 * Alpha is the signed distance to the water's surface, so one filtered lookup gives a smooth edge.
 * The water runs on a little way into the ground, whose own edge then makes the shore. Red is how
 * much the water hides of what is behind it, green is the light on it, and blue is foam. */
#ifndef SCREE_WATER_SHEET_H
#define SCREE_WATER_SHEET_H

#include "render/light/lighting.h"
#include "render/viewport.h"

/* Alpha runs from 0 to 255 between this many cells outside the surface and as many inside it. */
#define WATER_EDGE_CELLS 1.5

/* `seconds` moves the streaks in falling water. `is_over_ground` says that the water will be drawn
 * over the ground, as it is from afar, and so must not run into it. This may bind a texture to the
 * active unit. */
scree_status water_sheet_update(light_sheet *sheet, const scree_terrain *terrain,
                                const lighting *lighting, const viewport *view, double seconds,
                                bool is_over_ground);

/* Returns what multiplies the colour of a sprite that is at a point, for the water in front of
 * it. */
colour water_sheet_tint(const light_sheet *sheet, const theme *theme, vec point);

#endif
