#include "physics/bodies/grab.h"

#include "physics/chipmunk_memory.h"
#include "physics/convert.h"

#include <assert.h>

#define REACH 6.0
#define MAX_ACCELERATION 40000.0
/* Whatever the body touches, the pull is enough for four times its weight. */
#define LEAST_ACCELERATION 4800.0
#define MAX_SPEED 8000.0
/* The share of the gap to the pointer that remains after a sixtieth of a second. */
#define GAP_LEFT_PER_FRAME 0.8
/* How quickly the grip slows a body's spin, in radians per second squared. */
#define STEADY_ACCELERATION 18.0

typedef struct search {
    cpVect point;
    cpBody *nearest;
    double distance;
} search;

static void consider(cpShape *shape, void *context) {
    search *found = context;
    cpBody *body = cpShapeGetBody(shape);
    cpPointQueryInfo info;
    if (cpBodyGetType(body) == CP_BODY_TYPE_DYNAMIC &&
        cpShapePointQuery(shape, found->point, &info) < found->distance) {
        found->nearest = body;
        found->distance = info.distance;
    }
}

static void find_heavier(cpBody *body, cpConstraint *joint, void *heaviest) {
    cpBody *other = cpConstraintGetBodyA(joint) == body ? cpConstraintGetBodyB(joint)
                                                        : cpConstraintGetBodyA(joint);
    if (cpBodyGetType(other) == CP_BODY_TYPE_DYNAMIC &&
        cpBodyGetMass(other) > cpBodyGetMass(*(cpBody **)heaviest)) {
        *(cpBody **)heaviest = other;
    }
}

static void find_lightest(cpBody *body, cpArbiter *arbiter, void *mass) {
    (void)body;
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    *(double *)mass = fmin(*(double *)mass, cpBodyGetMass(other));
}

/* The force that throws a rock would shoot a ball out from under it. So the pull is only as strong
 * as it would be on the lightest body that the held one touches. */
static void limit_pull(cpConstraint *pivot, cpSpace *space) {
    (void)space;
    cpBody *body = cpConstraintGetBodyB(pivot);
    double lightest = cpBodyGetMass(body);
    cpBodyEachArbiter(body, find_lightest, &lightest);
    const double force =
        fmax(MAX_ACCELERATION * lightest, LEAST_ACCELERATION * cpBodyGetMass(body));
    /* Setting the force wakes the body, even if it is the same. */
    if (force != cpConstraintGetMaxForce(pivot)) {
        cpConstraintSetMaxForce(pivot, force);
    }
}

cpBody *grab_body_at(cpSpace *space, vec point) {
    search found = {to_cpv(point), NULL, REACH};
    cpSpaceBBQuery(space, cpBBNewForCircle(found.point, REACH), CP_SHAPE_FILTER_ALL, consider,
                   &found);
    return found.nearest;
}

bool grab_begin(grab *grab, cpSpace *space, vec point) {
    cpBody *body = grab_body_at(space, point);
    if (!body || !chipmunk_has_memory(0)) {
        return false;
    }
    /* Grabbing a wheel takes the chassis instead, because pulling on a light part stretches its
     * joints. */
    cpBodyEachConstraint(body, find_heavier, &body);

    cpBody *world = cpSpaceGetStaticBody(space);
    grab->pivot = cpSpaceAddConstraint(space, cpPivotJointNew(world, body, to_cpv(point)));
    cpConstraintSetPreSolveFunc(grab->pivot, limit_pull);
    cpConstraintSetMaxBias(grab->pivot, MAX_SPEED);
    cpConstraintSetErrorBias(grab->pivot, pow(GAP_LEFT_PER_FRAME, 60));
    grab->steady = cpSpaceAddConstraint(space, cpSimpleMotorNew(world, body, 0));
    cpConstraintSetMaxForce(grab->steady, STEADY_ACCELERATION * cpBodyGetMoment(body));
    return true;
}

void grab_move(grab *grab, vec point) {
    assert(grab_is_holding(grab));
    cpPivotJointSetAnchorA(grab->pivot, to_cpv(point));
}

void grab_end(grab *held) {
    if (!grab_is_holding(held)) {
        return;
    }
    cpSpace *space = cpConstraintGetSpace(held->pivot);
    cpSpaceRemoveConstraint(space, held->pivot);
    cpSpaceRemoveConstraint(space, held->steady);
    cpConstraintFree(held->pivot);
    cpConstraintFree(held->steady);
    *held = (grab){0};
}
