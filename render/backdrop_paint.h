/* backdrop_paint.h: paints the sky and the ridges once, at the screen's own resolution.
 *
 * They are too far away to change size with the zoom, so the shader can then read them pixel for
 * pixel, which costs a third of a filtered lookup. Rows here run from the bottom up. */
#ifndef SCREE_BACKDROP_PAINT_H
#define SCREE_BACKDROP_PAINT_H

#include "base/geometry.h"
#include "render/theme.h"

enum { MAX_TWINKLES = 32 };

/* The areas of the brightest stars. Only those twinkle, so the rest of the sky is a plain copy. */
typedef struct twinkles {
    rect areas[MAX_TWINKLES];
    int count;
    int last_star; /* The number of the last star that is listed. */
} twinkles;

/* Some rows of a picture that is `width` by `height` pixels. */
typedef struct backdrop_band {
    int width, height;
    int y0, y1;    /* The band has the rows from `y0` up to `y1`. */
    uint8_t *rgba; /* It begins with row `y0`, and for the sky it must start all zero. */
    int stride;    /* Its rows are this many pixels apart. */
} backdrop_band;

twinkles backdrop_find_twinkles(const theme_sky *sky, int width, int height);

/* The functions below return false when out of memory. A picture is the same however it is cut
 * into bands. */

/* Alpha is the share of a pixel's light that remains when its star dims. */
bool backdrop_paint_sky_band(const theme_sky *sky, const twinkles *twinkling,
                             const backdrop_band *band);

/* Stretches the strip over the picture, with alpha premultiplied. */
bool backdrop_paint_ridge_band(const picture *strip, const backdrop_band *band);

/* These two paint a whole picture as one band. */
bool backdrop_paint_sky(const theme_sky *sky, int width, int height, uint8_t *rgba, int stride,
                        twinkles *found);
bool backdrop_paint_ridge(const picture *strip, int width, int height, uint8_t *rgba);

#endif
