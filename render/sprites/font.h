/* font.h: text, rasterised at the exact pixel size that it is shown at.
 *
 * Its texture also holds a disc, so that panels and lines join the text's batch. It covers Latin-1
 * and the arrows; other characters show as '?'. */
#ifndef SCREE_FONT_H
#define SCREE_FONT_H

#include "render/sprites/batch.h"

enum { FONT_MAX_STYLES = 4 };

typedef struct font font;

typedef struct font_style {
    const uint8_t *truetype;
    double pixels; /* The size of an em. */
} font_style;

scree_status font_create(const font_style *styles, int count, int disc_radius, font **made);
void font_destroy(font *font);

/* Into a screen batch; `at` is the left end of the baseline. Returns the width. With no batch it
 * only measures. */
double font_draw(const font *font, batch *batch, int style, const char *utf8, vec at, colour tint);

/* A box whose corners are quarters of the disc. */
void font_draw_panel(const font *font, batch *batch, box place, colour tint);

/* Plain white. */
region font_solid(const font *font);

#endif
