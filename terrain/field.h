/* field.h: the smooth function that says where the ground is.
 *
 * The field is the uniform cubic B-spline of the density texels, divided by 255. Outside the map
 * the edge texels repeat, unless the terrain has other edges. Ground is wherever the field is at
 * least 0.5. Points are in world units. */
#ifndef SCREE_FIELD_H
#define SCREE_FIELD_H

#include "terrain/terrain.h"

#define FIELD_THRESHOLD 0.5

enum { FIELD_REACH = 2 }; /* A texel affects the field up to this many texels away. */

typedef struct field_hit {
    bool hit;
    vec point;  /* Where the ray hit, or its end if it hit nothing. */
    vec normal; /* Points out of the ground. It is zero if the ray hit nothing. */
} field_hit;

/* Returns six times the value of the spline of four texels, `t` of the way between the middle two.
 * It is written in terms of differences, so that equal texels and symmetric steps give exact
 * results and a point on the threshold counts as ground. */
static inline double field_spline(const double p[4], double t) {
    const double cubic = p[3] - p[0] + 3 * (p[1] - p[2]);
    const double square = 3 * (p[0] - 2 * p[1] + p[2]);
    return ((cubic * t + square) * t + 3 * (p[2] - p[0])) * t + p[0] + 4 * p[1] + p[2];
}

/* Returns six times that spline's slope. */
static inline double field_spline_slope(const double p[4], double t) {
    const double cubic = p[3] - p[0] + 3 * (p[1] - p[2]);
    return (3 * cubic * t + 6 * (p[0] - 2 * p[1] + p[2])) * t + 3 * (p[2] - p[0]);
}

/* Returns the field's value, from 0 to 1. */
double field_sample(const scree_terrain *terrain, vec point);

static inline bool field_is_ground(const scree_terrain *terrain, vec point) {
    return field_sample(terrain, point) >= FIELD_THRESHOLD;
}

/* Whether the back wall, which is smoothed and thresholded as the ground is, lies at a point. */
bool field_has_wall(const scree_terrain *terrain, vec point);

/* Returns the field's change per world unit. The gradient points into the ground. */
vec field_gradient(const scree_terrain *terrain, vec point);

/* The unit vector out of the ground, or `fallback` where the field is level. */
vec field_normal(const scree_terrain *terrain, vec point, vec fallback);

/* Finds the first ground between two points. A ray that starts in the ground hits at its start. */
field_hit field_raycast(const scree_terrain *terrain, vec from, vec to);

/* Finds the first air between two points, in the same way. */
field_hit field_raycast_out(const scree_terrain *terrain, vec from, vec to);

#endif
