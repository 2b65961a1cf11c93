/* strata.h: how the ground's picture is bent, and banded light and dark, so that it never repeats.
 *
 * The bend is straight across each upright strip of the screen, so the vertex shader can apply it.
 * Strips are narrow enough for that to be within a fifth of a pixel of the curve. */
#ifndef SCREE_STRATA_H
#define SCREE_STRATA_H

#include "render/viewport.h"

#define STRATA_BAND_UNITS 1531.0
#define STRATA_BAND_CONTRAST 0.125

/* How many tiles of `tile_pixels` make a strip. */
int strata_strip_tiles(int tile_pixels, double units_per_pixel);

/* How far the strata are lifted at a column of the screen. `shift` is added to the world's x. */
double strata_bend(const viewport *view, double shift, int strip_pixels, int x);

#endif
