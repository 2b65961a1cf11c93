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

/* These are a cmocka group's setup and teardown. The group's state is a canvas. */
int canvas_open(void **state);
int canvas_close(void **state);

/* Makes a renderer in the canvas's theme. */
terrain_pass *canvas_renderer(void **state, const scree_terrain *terrain);

/* Draws over magenta, so that a missed pixel shows. Free `rgba` when done. */
picture canvas_draw(terrain_pass *renderer, viewport view, double seconds, render_mode mode);

/* Returns the greatest difference in any channel of any pixel. */
int picture_difference(const picture *a, const picture *b);

/* Returns the height of the surface in a column of a mask, in pixels from the bottom. The column
 * must cross the surface only once. */
double mask_surface(const picture *mask, int x);

#endif
