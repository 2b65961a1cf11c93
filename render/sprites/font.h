/* font.h: draws text, which is rasterised at the exact pixel size at which it is shown.
 *
 * The font's texture also holds a disc, so that panels and lines can share the text's draw call.
 * Latin-1 and the arrows are rasterised beforehand, and any other character when it is first drawn.
 * Characters are set one by one from left to right, and one that the font lacks shows as a box. */
#ifndef SCREE_FONT_H
#define SCREE_FONT_H

#include "render/sprites/batch.h"

enum { FONT_MAX_STYLES = 4 };

typedef struct font font;

typedef struct font_style {
    const uint8_t *truetype; /* Borrowed for as long as the font lasts. */
    double pixels;           /* The size of an em. */
} font_style;

/* This needs no OpenGL, so any thread may call it. Call font_upload before drawing. */
scree_status font_create(const font_style *styles, int count, int disc_radius, font **made);
void font_upload(font *font);
void font_destroy(font *font);

/* Draws into a batch that is in screen coordinates, and returns the text's width. `at` is the
 * left end of the baseline. If the batch is NULL, the text is only measured. */
double font_draw(font *font, batch *batch, int style, const char *utf8, vec at, colour tint);

/* Draws a box whose corners are quarters of the disc. */
void font_draw_panel(const font *font, batch *batch, box place, colour tint);

/* Draws a line round the inside of such a box. */
void font_draw_ring(const font *font, batch *batch, box place, colour tint);

/* Returns a region of the font's texture that is plain white. */
region font_solid(const font *font);

#endif
