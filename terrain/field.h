/* field.h: the smooth function that says where the ground is.
 *
 * The field is the uniform cubic B-spline of the density texels over 255, with the edge texels
 * repeated outside the map. Ground is where it is at least 0.5. Points are in world units. */
#ifndef SCREE_FIELD_H
#define SCREE_FIELD_H

#include "terrain/terrain.h"

#define FIELD_THRESHOLD 0.5

enum { FIELD_REACH = 2 }; /* How many texels away a texel still counts. */

typedef struct field_hit {
    bool hit;
    vec point;  /* The ray's end if it hit nothing. */
    vec normal; /* Out of the ground; zero if it hit nothing. */
} field_hit;

/* From 0 to 1. */
double field_sample(const scree_terrain *terrain, vec point);

static inline bool field_is_ground(const scree_terrain *terrain, vec point) {
    return field_sample(terrain, point) >= FIELD_THRESHOLD;
}

/* Per world unit; it points into the ground. */
vec field_gradient(const scree_terrain *terrain, vec point);

/* The unit vector out of the ground, or `fallback` where the field is level. */
vec field_normal(const scree_terrain *terrain, vec point, vec fallback);

/* The first ground on the way. A ray that starts in the ground hits there. */
field_hit field_raycast(const scree_terrain *terrain, vec from, vec to);

/* Likewise, the first air. */
field_hit field_raycast_out(const scree_terrain *terrain, vec from, vec to);

#endif
