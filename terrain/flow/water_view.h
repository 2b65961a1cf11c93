/* water_view.h: the water of a terrain, as whatever draws it or floats in it sees it.
 *
 * Each column of texels is cut, along the line through their centres, into spans of air between a
 * floor and a ceiling. Everything here is in world units. */
#ifndef SCREE_WATER_VIEW_H
#define SCREE_WATER_VIEW_H

#include "terrain/terrain.h"

typedef struct water_span {
    double floor, ceiling;
    /* The height of the surface. In a span that is full it is the height that the water would rise
     * to. */
    double level;
    double speed; /* How fast the water runs to the right, in units a second. */
    double foam;  /* From 0 to 1: how much falling water has churned it. */
    /* It is in free fall, so its floor and its ceiling are its own surfaces, and not the ground. */
    bool is_falling;
} water_span;

/* A straight stretch of falling water. A curved fall is several of these. */
typedef struct water_fall {
    vec from, to;
    double width;
} water_fall;

typedef void water_fall_visitor(void *context, const water_fall *each);

/* Water of this depth leaves the ground at a ledge that is higher than the result over whatever is
 * beyond it. It runs down a lower one as it does down a slope. */
static inline double water_least_fall(double texel_size, double depth) {
    return fmax(1.5 * texel_size, 16) + depth / 2;
}

/* Finds a box round the water that lies or falls in an area. Returns false if there is none. */
bool water_find_in(const scree_terrain *terrain, box area, box *found);

/* The clock at the last change to the standing water in the columns from `first` up to `end`. */
uint64_t water_revision(const scree_terrain *terrain, int first, int end);

/* Lists up to `most` of a column's spans that hold water between two heights, and returns how many
 * it listed. A column outside the map has none. */
int water_list_spans(const scree_terrain *terrain, int column, double bottom, double top,
                     water_span *out, int most);

/* Visits every stretch that touches an area, and perhaps some near it. */
void water_visit_falls(const scree_terrain *terrain, box area, water_fall_visitor *visit,
                       void *context);

/* Finds the water that stands over or round a point, between two heights, with its level and speed
 * interpolated between columns. It leaves out waterfalls, and does not ask whether the point is in
 * the ground. */
bool water_find_span(const scree_terrain *terrain, double x, double bottom, double top,
                     water_span *found);

/* Whether a point is in water, standing or falling. */
bool water_is_at(const scree_terrain *terrain, vec point);

#endif
