/* water_view.h: the water of a terrain, as whatever draws it or floats in it sees it.
 *
 * Each column of texels is cut, along the line through their centres, into spans of air between a
 * floor and a ceiling. Heights are in world units. */
#ifndef SCREE_WATER_VIEW_H
#define SCREE_WATER_VIEW_H

#include "terrain/terrain.h"

typedef struct water_span {
    double floor, ceiling;
    /* The height of the surface. In a span that is full it is the height that the water would rise
     * to. */
    double level;
    double speed; /* How fast the water runs to the right, in units a second. */
} water_span;

/* A straight stretch of falling water. A curved fall is several of these. */
typedef struct water_fall {
    vec from, to;
    double width;
} water_fall;

typedef void water_fall_visitor(void *context, const water_fall *each);

/* Whether any water may lie or fall in an area. This is cheap, however large the area is. */
bool water_may_be_in(const scree_terrain *terrain, box area);

/* Lists up to `most` of a column's spans that hold water between two heights, lowest first, and
 * returns how many it listed. A column outside the map has none. */
int water_list_spans(const scree_terrain *terrain, int column, double bottom, double top,
                     water_span *out, int most);

/* Visits every stretch that touches an area, and perhaps some near it. */
void water_visit_falls(const scree_terrain *terrain, box area, water_fall_visitor *visit,
                       void *context);

#endif
