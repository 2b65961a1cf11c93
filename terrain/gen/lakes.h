/* lakes.h: fills some of a generated world's basins with water that is at rest.
 *
 * No lake closes a passage, and none on the road is too deep to drive through. */
#ifndef SCREE_LAKES_H
#define SCREE_LAKES_H

#include "terrain/gen/sdf_canvas.h"
#include "terrain/terrain.h"

/* `terrain` is the finished ground of `canvas`. Without `has_fords` the road stays dry. */
scree_status lakes_fill(const sdf_canvas *canvas, bool has_fords, scree_terrain *terrain);

#endif
