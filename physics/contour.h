/* contour.h: traces the field's outline in one tile of the map, as short straight segments.
 *
 * The field is sampled on a lattice, marched with Chipmunk's marching squares and
 * simplified. Neighbouring tiles share their border samples, so their outlines meet exactly. */
#ifndef SCREE_CONTOUR_H
#define SCREE_CONTOUR_H

#include "base/array.h"
#include "terrain/terrain.h"

enum { CONTOUR_TILE = 16 }; /* Texels along a tile's side. */

typedef struct contour_segment {
    vec a, b; /* Going from a to b, the ground is on the left. */
    /* The outline's points before a and after b. At a tile's border they lie along the tangent. */
    vec before, after;
    /* As for a `surface`. The ground counts as plain until contour_find_materials is called. */
    int material;
    double friction;
} contour_segment;

typedef ARRAY(contour_segment) contour_list;

/* Returns the tiles that `area` touches. There are none beyond a side whose edge repeats. Beyond
 * other sides they go on, but an area over 1,024 texels across is followed only that far out. */
rect contour_tiles(const scree_terrain *terrain, box area);

/* The texels that a tile's outline depends on. */
rect contour_tile_texels(int column, int row);

/* The radius to give the segments as collision shapes. */
double contour_radius(const scree_terrain *terrain);

/* Traces one tile, and appends its segments to `out`. */
scree_status contour_trace(const scree_terrain *terrain, int column, int row, contour_list *out);

/* Cuts segments where the top material changes, and notes the material and friction of each. */
scree_status contour_find_materials(const scree_terrain *terrain, contour_list *segments);

/* The clock at the last change that may have altered the materials in these texels. */
uint64_t contour_materials_revision(const scree_terrain *terrain, rect texels);

/* Converts a segment to a host's units. If y runs down it is turned round, so that a quarter turn
 * from x towards y still leads from its direction into the ground. */
contour_segment contour_in_units(const host_units *units, contour_segment segment);

#endif
