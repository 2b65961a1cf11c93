/* strata.h: bends the ground's picture, and bands it light and dark, to hide that it repeats.
 *
 * The bend is a straight line across each upright strip of the screen, so the vertex shader can
 * apply it. The strips are narrow enough to keep those lines within a fifth of a pixel of the
 * true curve. */
#ifndef SCREE_STRATA_H
#define SCREE_STRATA_H

#include "render/theme.h"
#include "render/viewport.h"

#define STRATA_BAND_UNITS 1531.0
#define STRATA_BAND_CONTRAST 0.125
#define STRATA_FOLD_UNITS 110.0 /* Two slanting waves fold the strata by this much each. */

/* How many turns each of those waves makes in a world unit, along x and y. */
extern const vec strata_folds[2];

/* From afar the picture's repeats would show as stripes, so it is enlarged in steps as the view
 * widens. Its contrast fades towards each step, which hides the change. */
typedef struct strata_look {
    double enlargement, contrast;
} strata_look;

strata_look strata_look_for(const theme *theme, double units_per_pixel);

/* Returns how many tiles of `tile_pixels` make one strip, or 0 if the theme is unbent. */
int strata_strip_tiles(const theme *theme, int tile_pixels, double units_per_pixel);

/* Returns how far the strata are lifted at a column of the screen. `shift` is added to the
 * world's x. */
double strata_bend(const viewport *view, double shift, int strip_pixels, int x);

#endif
