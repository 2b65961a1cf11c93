/* stamp.h: makes a figure from a picture that is laid on the map.
 *
 * The depth is the cubic B-spline of each pixel's distance from where the alpha crosses a half, so
 * the outline is smooth however much the picture is enlarged. */
#ifndef SCREE_STAMP_H
#define SCREE_STAMP_H

#include "terrain/edit/figure.h"
#include "terrain/terrain.h"

typedef struct stamp stamp;

/* `centre` places the middle of the picture, whose pixels are `pixel_size` wide. The figure has
 * colours if `paints` is set. Destroy the stamp even if this fails. */
scree_status stamp_create(const scree_terrain *terrain, const picture *image, pose centre,
                          double pixel_size, bool paints, stamp **made);
void stamp_destroy(stamp *destroyed);

/* The figure borrows the stamp. Its `deepest` is 0 if there is nothing to it. */
figure stamp_figure(const stamp *source);

#endif
