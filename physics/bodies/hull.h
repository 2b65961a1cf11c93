/* hull.h: the convex outline of a sprite, traced from its alpha. */
#ifndef SCREE_HULL_H
#define SCREE_HULL_H

#include "base/geometry.h"
#include "base/status.h"

#include <stdint.h>

enum { HULL_MAX_POINTS = 24 };

typedef struct hull {
    /* The corners, anticlockwise, in world units from the sprite's centre. */
    vec points[HULL_MAX_POINTS];
    int count;
} hull;

/* Traces a sprite whose pixels are in `rgba`, top row first. `width_units` is its width in the
 * world. */
scree_status hull_trace(const uint8_t *rgba, int width, int height, double width_units, hull *out);

bool hull_contains(const hull *outline, vec point);

#endif
