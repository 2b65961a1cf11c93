/* buoyancy.h: the lift and the drag that water gives a body. Bodies do not move the water. */
#ifndef SCREE_BUOYANCY_H
#define SCREE_BUOYANCY_H

#include "terrain/terrain.h"

#include <chipmunk/chipmunk.h>

/* These are for a body that is wholly under water. */
typedef struct buoyancy {
    double lift;   /* As a share of its weight, so that it floats if this is over 1. */
    double drag;   /* The share of a low speed that it loses in a second. */
    double length; /* It loses most of a high speed within this many units. */
} buoyancy;

/* Changes a body's motion by what `dt` seconds in the water do to it. */
void buoyancy_apply(const scree_terrain *terrain, cpBody *body, buoyancy kind, double dt);

#endif
