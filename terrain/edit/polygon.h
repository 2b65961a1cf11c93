/* polygon.h: makes a figure from a closed outline of corners, which may be rounded and roughened.
 *
 * Where the outline crosses itself, what it encloses an even number of times is outside. */
#ifndef SCREE_POLYGON_H
#define SCREE_POLYGON_H

#include "terrain/edit/figure.h"
#include "terrain/terrain.h"

typedef struct polygon_corner {
    vec at;
    /* The corner becomes a curve that starts this far along each edge, or at the edge's middle. */
    double rounding;
} polygon_corner;

typedef struct polygon_def {
    const polygon_corner *corners;
    int count; /* It is 3 or more. */
    /* How far noise moves walls and roofs. Floors move less, so that they can be driven on. */
    double roughness;
    bool is_hole; /* The outline holds air, so its floors are at its bottom. */
    uint64_t seed;
} polygon_def;

typedef struct polygon polygon;

/* Destroy the polygon even if this fails. */
scree_status polygon_create(const scree_terrain *terrain, const polygon_def *def, polygon **made);
void polygon_destroy(polygon *destroyed);

/* The figure borrows the polygon. Its depths are true only within a few texels of the outline. */
figure polygon_figure(const polygon *source);

#endif
