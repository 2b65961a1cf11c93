/* chart.h: a plain picture of a world from afar, painted without GL. */
#ifndef SCREE_CHART_H
#define SCREE_CHART_H

#include "base/picture.h"
#include "terrain/terrain.h"

/* Part of a picture, and the part of a world that it shows. */
typedef struct chart {
    picture *canvas;
    rect pixels;
    box shown;
} chart;

/* The largest chart of `shown` that fits in the middle of `room` without being stretched. */
chart chart_fit(picture *canvas, rect room, box shown);

/* A pixel's y runs down the picture, while the world's runs up. */
vec chart_to_pixel(const chart *chart, vec point);
vec chart_to_world(const chart *chart, vec pixel);

/* Blends a colour over one pixel. A pixel outside the chart is left alone. */
void chart_blend(const chart *chart, int x, int y, colour tint);

/* Points and sizes are in pixels. A line whose ends are the same is a dot. */
void chart_line(const chart *chart, vec from, vec to, double radius, colour tint);
void chart_ring(const chart *chart, vec centre, double radius, double half_width, colour tint);

/* Draws ASCII text with the left end of its baseline at `at`, and returns its width in pixels. */
double chart_text(const chart *chart, const char *text, vec at, double pixels, colour tint);

/* Fills the chart with the world's ground, artwork, back wall and sky. */
void chart_ground(const chart *chart, const scree_terrain *terrain);

#define CHART_SPAWN colour_hex(0x60f0a0, 1)
#define CHART_CHECKPOINT colour_hex(0xffa04a, 1)
#define CHART_FINISH colour_hex(0xffffff, 1)

/* Marks the spawn, the checkpoints and the finish with dots of those colours. */
void chart_flags(const chart *chart, const layout *layout);

#endif
