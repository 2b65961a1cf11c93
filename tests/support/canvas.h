/* canvas.h: a headless GL context to draw terrains in. */
#ifndef SCREE_CANVAS_H
#define SCREE_CANVAS_H

#include "app/platform/offscreen.h"
#include "render/io/theme_file.h"
#include "render/renderer.h"
#include "tests/support/check.h"

typedef struct canvas {
    offscreen *context;
    theme theme;
} canvas;

/* A cmocka group setup and teardown; the state is a canvas. */
int canvas_open(void **state);
int canvas_close(void **state);

/* Draws over magenta, so that a missed pixel shows. Free `rgba` when done. */
picture canvas_draw(terrain_pass *renderer, viewport view, double seconds, render_mode mode);

/* The greatest difference in any channel. */
int picture_difference(const picture *a, const picture *b);

/* The height, in pixels from the bottom, of the one surface in a column of a mask. */
double mask_surface(const picture *mask, int x);

#endif
