/* convert.h: converts points and boxes between this project's types and Chipmunk's. */
#ifndef SCREE_CONVERT_H
#define SCREE_CONVERT_H

#include "base/geometry.h"

#include <chipmunk/chipmunk.h>

static inline cpVect to_cpv(vec point) {
    return cpv(point.x, point.y);
}

static inline vec from_cpv(cpVect point) {
    return (vec){point.x, point.y};
}

static inline box from_cpbb(cpBB bounds) {
    return (box){bounds.l, bounds.b, bounds.r, bounds.t};
}

static inline pose body_pose(const cpBody *body) {
    return (pose){from_cpv(cpBodyGetPosition(body)), cpBodyGetAngle(body)};
}

#endif
