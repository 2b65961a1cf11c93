/* take_off.h: works out how fast the buggy may leave the ground, and still come down on its
 * route. */
#ifndef SCREE_TAKE_OFF_H
#define SCREE_TAKE_OFF_H

#include "terrain/analysis/graph.h"
#include "terrain/terrain.h"

typedef struct take_off {
    double x;     /* Where the buggy leaves the ground. */
    double speed; /* The speed to aim for there, which is INFINITY if flat out is safe. */
} take_off;

/* Whether the route jumps or drops from a waypoint, which must not be its last. */
bool take_off_is_at(const route *way, int index);

take_off take_off_plan(const scree_terrain *terrain, const route *way, int index);

#endif
