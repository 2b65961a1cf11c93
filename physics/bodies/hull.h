/* hull.h: the convex outline of a sprite, traced from its alpha. */
#ifndef SCREE_HULL_H
#define SCREE_HULL_H

#include "base/geometry.h"
#include "base/status.h"

#include <stdint.h>

enum { HULL_MAX_POINTS = 24 };

typedef struct hull {
    vec points[HULL_MAX_POINTS]; /* Anticlockwise, in world units about the sprite's centre. */
    int count;
} hull;

/* `rgba` holds the sprite, top row first, which is drawn `width_units` wide. */
scree_status hull_trace(const uint8_t *rgba, int width, int height, double width_units, hull *out);

bool hull_contains(const hull *outline, vec point);

#endif
