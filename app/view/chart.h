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

/* Pixels run down the picture. */
vec chart_to_pixel(const chart *chart, vec point);
vec chart_to_world(const chart *chart, vec pixel);

/* Does nothing outside the chart. */
void chart_blend(const chart *chart, int x, int y, colour tint);

/* Ends and radius are in pixels. With both ends alike it is a dot. */
void chart_line(const chart *chart, vec from, vec to, double radius, colour tint);
void chart_ring(const chart *chart, vec centre, double radius, double half_width, colour tint);

/* ASCII, from the left end of its baseline. Returns its width. */
double chart_text(const chart *chart, const char *text, vec at, double pixels, colour tint);

void chart_ground(const chart *chart, const scree_terrain *terrain);

#define CHART_SPAWN colour_hex(0x60f0a0, 1)
#define CHART_CHECKPOINT colour_hex(0xffa04a, 1)
#define CHART_FINISH colour_hex(0xffffff, 1)
void chart_flags(const chart *chart, const layout *layout);

#endif
