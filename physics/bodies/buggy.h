/* buggy.h: the vehicle, a chassis on two sprung and driven wheels.
 *
 * In the buggy's own coordinates the origin is the centre of the chassis, x points towards the nose
 * and y towards the roof. */
#ifndef SCREE_BUGGY_H
#define SCREE_BUGGY_H

#include "physics/bodies/hull.h"

#include <chipmunk/chipmunk.h>

/* The width of the chassis sprite, including its transparent margin. */
#define BUGGY_CHASSIS_WIDTH 128.0
#define BUGGY_WHEEL_RADIUS 17.6
#define BUGGY_RIDE_HEIGHT 32.0 /* The height of the chassis centre over level ground, at rest. */
/* The wheels' spin, in radians per second, at which the engine's torque falls to nothing. */
#define BUGGY_TOP_SPIN 62.0

enum { BUGGY_REAR, BUGGY_FRONT, BUGGY_WHEELS };

enum { BUGGY_GROUP = 1 }; /* The collision group of the buggy's shapes. */

typedef struct buggy_controls {
    double throttle; /* -1 to 1; positive drives towards the nose. */
    double brake;    /* 0 to 1. */
    double lean;     /* -1 to 1; positive turns anticlockwise. */
} buggy_controls;

/* What a part touched in the last substep. */
typedef struct buggy_contact {
    bool touching;
    vec point, normal; /* The normal points out of the ground. */
    /* The speed at which the part's surface slides over the ground. It is positive clockwise round
     * the part. */
    double slip;
} buggy_contact;

typedef struct buggy_wheel {
    cpBody *body;
    cpShape *shape;
    cpConstraint *groove, *spring, *brake;
} buggy_wheel;

typedef struct buggy {
    cpSpace *space;
    hull outline;
    cpBody *chassis;
    cpShape *shape;
    buggy_wheel wheels[BUGGY_WHEELS];
} buggy;

/* Borrows the space. Returns NULL when out of memory. */
buggy *buggy_create(cpSpace *space, const hull *outline, pose start);
void buggy_destroy(buggy *buggy);

/* Sets the engine, brakes and lean for the next substep. */
void buggy_drive(buggy *buggy, buggy_controls controls);

/* Puts the buggy at `where`, at rest, with its suspension as it would be on level ground. */
void buggy_place(buggy *buggy, pose where);

/* Moves every part by `offset`, without changing its velocity. */
void buggy_shift(buggy *buggy, vec offset);

/* Gives the buggy a velocity, and a spin in radians per second, as if it were one rigid body. */
void buggy_launch(buggy *buggy, vec velocity, double spin);

/* Return where a wheel's centre is in the buggy's coordinates, at some compression or standing at
 * rest. */
vec buggy_wheel_place(int wheel, double compression);
vec buggy_wheel_rest(int wheel);

/* How far a wheel has moved up its travel, from 0 when it hangs to 1 when it is against the
 * stop. */
double buggy_compression(const buggy *buggy, int wheel);

/* The mean spin of the wheels in radians per second, positive when rolling towards the nose. */
double buggy_engine_spin(const buggy *buggy);

/* `part` is the chassis or a wheel's body. */
buggy_contact buggy_contact_of(cpBody *part);

bool buggy_is_airborne(const buggy *buggy);

#endif
