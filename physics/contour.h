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
} contour_segment;

typedef ARRAY(contour_segment) contour_list;

/* Returns the tiles that `area` touches. The result is empty if `area` is outside the map. */
rect contour_tiles(const scree_terrain *terrain, box area);

/* The texels that a tile's outline depends on. */
rect contour_tile_texels(int column, int row);

/* The radius to give the segments as collision shapes. */
double contour_radius(const scree_terrain *terrain);

/* Traces one tile, and appends its segments to `out`. */
scree_status contour_trace(const scree_terrain *terrain, int column, int row, contour_list *out);

#endif
