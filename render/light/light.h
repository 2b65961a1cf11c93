/* light.h: one source of light. */
#ifndef SCREE_LIGHT_H
#define SCREE_LIGHT_H

#include "base/geometry.h"
#include "base/picture.h"

#define LIGHT_MOST_REACH 4000.0

typedef struct light {
    vec position;
    double reach; /* It fades to nothing at this distance. */
    colour tint;  /* Alpha is its strength, at which 1 turns the dark to about daylight. */
    /* A beam shines within `spread` radians of `direction`. If the spread is 0, the light shines
     * all round. */
    double direction, spread;
} light;

#endif
