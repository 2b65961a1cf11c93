#include "physics/bodies/buggy.h"

#include "physics/bodies/room.h"
#include "physics/chipmunk_memory.h"
#include "physics/convert.h"

#include <stdlib.h>

#define CHASSIS_MASS 1.0
#define CHASSIS_MOMENT 1100.0
#define CHASSIS_FRICTION 0.35
#define WHEEL_MASS 0.25
#define WHEEL_FRICTION 1.5

/* The two ends of the front wheel's travel. The rear wheel's are their mirror images. */
#define HANGING ((vec){45.5, -20})
#define STOPPED ((vec){42.0, -3})
#define RESTING_COMPRESSION 0.36
#define SPRING_STIFFNESS 96.0
#define SPRING_DAMPING 7.5
/* The share of a joint's error that remains after a sixtieth of a second. */
#define JOINT_ERROR_LEFT_PER_FRAME 0.5
/* A joint mends its error with real speed, so a wheel that is held out of its groove would fling
 * the chassis if there were no limit. */
#define MOST_JOINT_MENDING_SPEED 300.0

#define STALL_TORQUE 52000.0
#define FRONT_SHARE 0.45 /* The front wheel's share of the engine's torque. */
/* The torque that the differential passes for each radian per second of difference between the
 * wheels. */
#define LIMITED_SLIP 1500.0
/* The share of the engine's torque that twists the chassis. With all of it, the buggy would rear up
 * and land on its roof. */
#define CHASSIS_REACTION 0.2
#define BRAKE_TORQUE 24000.0
#define ROLLING_TORQUE 100.0
#define PARKING_TORQUE 3000.0 /* This holds the buggy on a slope of about ten degrees. */
#define PARKING_SPEED 20.0
#define LEAN_TORQUE 42000.0
#define LEAN_TOP_SPIN 7.0

static vec mirrored(vec front, int wheel) {
    return (vec){wheel == BUGGY_FRONT ? front.x : -front.x, front.y};
}

vec buggy_wheel_place(int wheel, double compression) {
    return mirrored(vec_lerp(HANGING, STOPPED, compression), wheel);
}

vec buggy_wheel_rest(int wheel) {
    return buggy_wheel_place(wheel, RESTING_COMPRESSION);
}

static cpShape *add_part_shape(cpSpace *space, cpShape *shape, double friction) {
    cpShapeSetFriction(shape, friction);
    cpShapeSetFilter(shape, cpShapeFilterNew(BUGGY_GROUP, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    return cpSpaceAddShape(space, shape);
}

static void add_wheel(buggy *buggy, int index) {
    buggy_wheel *wheel = &buggy->wheels[index];
    const double moment = cpMomentForCircle(WHEEL_MASS, 0, BUGGY_WHEEL_RADIUS, cpvzero);
    wheel->body = cpSpaceAddBody(buggy->space, cpBodyNew(WHEEL_MASS, moment));
    wheel->shape = add_part_shape(
        buggy->space, cpCircleShapeNew(wheel->body, BUGGY_WHEEL_RADIUS, cpvzero), WHEEL_FRICTION);

    const cpVect hanging = to_cpv(mirrored(HANGING, index));
    const cpVect stopped = to_cpv(mirrored(STOPPED, index));
    /* The spring is anchored well past the stop, so that no impact turns it inside out. */
    const cpVect anchor = cpvlerp(hanging, stopped, 4);
    wheel->groove = cpGrooveJointNew(buggy->chassis, wheel->body, hanging, stopped, cpvzero);
    wheel->spring = cpDampedSpringNew(buggy->chassis, wheel->body, anchor, cpvzero,
                                      cpvdist(anchor, hanging), SPRING_STIFFNESS, SPRING_DAMPING);
    wheel->brake = cpSimpleMotorNew(buggy->chassis, wheel->body, 0);
    cpConstraintSetErrorBias(wheel->groove, pow(JOINT_ERROR_LEFT_PER_FRAME, 60));
    cpConstraintSetMaxBias(wheel->groove, MOST_JOINT_MENDING_SPEED);
    cpConstraintSetMaxForce(wheel->brake, ROLLING_TORQUE);
    cpSpaceAddConstraint(buggy->space, wheel->groove);
    cpSpaceAddConstraint(buggy->space, wheel->spring);
    cpSpaceAddConstraint(buggy->space, wheel->brake);
}

buggy *buggy_create(cpSpace *space, const hull *outline, pose start) {
    buggy *made = malloc(sizeof *made);
    if (!made || !chipmunk_has_memory(1 + BUGGY_WHEELS)) {
        free(made);
        return NULL;
    }
    *made = (buggy){.space = space, .outline = *outline};
    made->chassis = cpSpaceAddBody(space, cpBodyNew(CHASSIS_MASS, CHASSIS_MOMENT));
    cpVect points[HULL_MAX_POINTS];
    for (int i = 0; i < outline->count; i++) {
        points[i] = to_cpv(outline->points[i]);
    }
    /* The polygon has no radius, because Chipmunk 7.0.3 gets the sign of one wrong against
     * circles. */
    made->shape = add_part_shape(
        space, cpPolyShapeNew(made->chassis, outline->count, points, cpTransformIdentity, 0),
        CHASSIS_FRICTION);
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        add_wheel(made, i);
    }
    buggy_place(made, start);
    return made;
}

static void remove_part(cpSpace *space, cpBody *body, cpShape *shape) {
    cpSpaceRemoveShape(space, shape);
    cpShapeFree(shape);
    cpSpaceRemoveBody(space, body);
    cpBodyFree(body);
}

void buggy_destroy(buggy *buggy) {
    if (!buggy) {
        return;
    }
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        const buggy_wheel *wheel = &buggy->wheels[i];
        cpConstraint *joints[] = {wheel->groove, wheel->spring, wheel->brake};
        for (int j = 0; j < 3; j++) {
            cpSpaceRemoveConstraint(buggy->space, joints[j]);
            cpConstraintFree(joints[j]);
        }
        remove_part(buggy->space, wheel->body, wheel->shape);
    }
    remove_part(buggy->space, buggy->chassis, buggy->shape);
    free(buggy);
}

static double forward_spin(const buggy *buggy, int wheel) {
    return -cpBodyGetAngularVelocity(buggy->wheels[wheel].body);
}

double buggy_engine_spin(const buggy *buggy) {
    return (forward_spin(buggy, BUGGY_REAR) + forward_spin(buggy, BUGGY_FRONT)) / 2;
}

/* The torque stays strong through the middle of the range, and falls to nothing at the top. */
static double engine_torque(double throttle, double spin) {
    const double revs = clamp(copysign(1, throttle) * spin / BUGGY_TOP_SPIN, 0, 1);
    return throttle * STALL_TORQUE * (1 - revs * revs);
}

static double brake_torque(const buggy *buggy, buggy_controls controls) {
    const bool parked =
        controls.throttle == 0 && cpvlength(cpBodyGetVelocity(buggy->chassis)) < PARKING_SPEED;
    return fmax(controls.brake * BRAKE_TORQUE, parked ? PARKING_TORQUE : ROLLING_TORQUE);
}

void buggy_drive(buggy *buggy, buggy_controls controls) {
    const double engine = engine_torque(controls.throttle, buggy_engine_spin(buggy));
    /* The differential passes torque from the faster wheel to the slower. */
    const double passed =
        LIMITED_SLIP * (forward_spin(buggy, BUGGY_REAR) - forward_spin(buggy, BUGGY_FRONT));
    cpBodySetTorque(buggy->wheels[BUGGY_REAR].body, -(engine * (1 - FRONT_SHARE) - passed));
    cpBodySetTorque(buggy->wheels[BUGGY_FRONT].body, -(engine * FRONT_SHARE + passed));
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        cpConstraintSetMaxForce(buggy->wheels[i].brake, brake_torque(buggy, controls));
    }

    const double spin = copysign(1, controls.lean) * cpBodyGetAngularVelocity(buggy->chassis);
    const double lean = controls.lean * LEAN_TORQUE * clamp(1 - spin / LEAN_TOP_SPIN, 0, 1);
    cpBodySetTorque(buggy->chassis, engine * CHASSIS_REACTION + lean);
}

static void place_part(cpBody *body, vec position, double angle) {
    cpBodySetAngle(body, angle);
    cpBodySetPosition(body, to_cpv(position));
    cpBodySetVelocity(body, cpvzero);
    cpBodySetAngularVelocity(body, 0);
    room_shift(body, (vec){0, 0});
}

void buggy_place(buggy *buggy, pose where) {
    place_part(buggy->chassis, where.position, where.angle);
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        buggy_wheel *wheel = &buggy->wheels[i];
        place_part(wheel->body, pose_to_world(where, buggy_wheel_rest(i)), where.angle);
    }
}

void buggy_shift(buggy *buggy, vec offset) {
    room_shift(buggy->chassis, offset);
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        room_shift(buggy->wheels[i].body, offset);
    }
}

void buggy_launch(buggy *buggy, vec velocity, double spin) {
    cpBodySetVelocity(buggy->chassis, to_cpv(velocity));
    cpBodySetAngularVelocity(buggy->chassis, spin);
    for (int i = 0; i < BUGGY_WHEELS; i++) {
        cpBody *wheel = buggy->wheels[i].body;
        cpBodySetVelocity(wheel,
                          cpBodyGetVelocityAtWorldPoint(buggy->chassis, cpBodyGetPosition(wheel)));
    }
}

double buggy_compression(const buggy *buggy, int wheel) {
    const cpVect centre = cpBodyGetPosition(buggy->wheels[wheel].body);
    const double height = cpBodyWorldToLocal(buggy->chassis, centre).y;
    return clamp((height - HANGING.y) / (STOPPED.y - HANGING.y), 0, 1);
}

static void note_contact(cpBody *part, cpArbiter *arbiter, void *context) {
    if (cpArbiterGetCount(arbiter) == 0) {
        return;
    }
    const cpVect point = cpArbiterGetPointB(arbiter, 0);
    const vec normal = from_cpv(cpvneg(cpArbiterGetNormal(arbiter)));
    const vec surface = from_cpv(cpBodyGetVelocityAtWorldPoint(part, point));
    *(buggy_contact *)context =
        (buggy_contact){true, from_cpv(point), normal, -vec_dot(surface, vec_perp(normal))};
}

buggy_contact buggy_contact_of(cpBody *part) {
    buggy_contact contact = {0};
    cpBodyEachArbiter(part, note_contact, &contact);
    return contact;
}

bool buggy_is_airborne(const buggy *buggy) {
    return !buggy_contact_of(buggy->chassis).touching &&
           !buggy_contact_of(buggy->wheels[BUGGY_REAR].body).touching &&
           !buggy_contact_of(buggy->wheels[BUGGY_FRONT].body).touching;
}
