/* units.h: how a host's coordinates relate to those of the world inside Scree.
 *
 * Inside, y always runs up and a texel is from 4 to 128 units wide, so gravity, the sun and every
 * tuned length mean the same for any host. The library converts at its boundary. */
#ifndef SCREE_UNITS_H
#define SCREE_UNITS_H

#include "base/geometry.h"

typedef struct host_units {
    double texel_size; /* The side of a texel, in the host's units. */
    double scale;      /* How many world units make one of the host's. */
    bool y_down;       /* The host's origin is then the map's top-left corner. */
    double height;     /* The map's height, in world units. */
} host_units;

static inline vec units_point_in(const host_units *units, vec point) {
    const vec scaled = vec_scale(point, units->scale);
    return (vec){scaled.x, units->y_down ? units->height - scaled.y : scaled.y};
}

static inline vec units_point_out(const host_units *units, vec point) {
    return (vec){point.x / units->scale,
                 (units->y_down ? units->height - point.y : point.y) / units->scale};
}

/* These two are the same in either direction. */
static inline vec units_direction(const host_units *units, vec direction) {
    return (vec){direction.x, units->y_down ? -direction.y : direction.y};
}

static inline double units_angle(const host_units *units, double angle) {
    return units->y_down ? -angle : angle;
}

#endif
