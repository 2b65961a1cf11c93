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
} twinkles;

/* Fills `width` by `height` pixels of `rgba`, whose rows are `stride` pixels apart. Alpha is the
 * share of a pixel's light that remains when its star dims. Returns false when out of memory. */
bool backdrop_paint_sky(const theme_sky *sky, int width, int height, uint8_t *rgba, int stride,
                        twinkles *found);

/* Stretches the strip over `width` by `height` pixels, with alpha premultiplied. Returns false
 * when out of memory. */
bool backdrop_paint_ridge(const picture *strip, int width, int height, uint8_t *rgba);

#endif
