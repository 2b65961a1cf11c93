/* buggy.h: the vehicle: a chassis on two sprung, driven wheels.
 *
 * Its own frame has the origin at the chassis centre, x towards the nose and y towards the roof. */
#ifndef SCREE_BUGGY_H
#define SCREE_BUGGY_H

#include "physics/bodies/hull.h"

#include <chipmunk/chipmunk.h>

#define BUGGY_CHASSIS_WIDTH 128.0 /* Of the chassis sprite, clear margin included. */
#define BUGGY_WHEEL_RADIUS 17.6
#define BUGGY_RIDE_HEIGHT 32.0 /* Of the chassis centre over level ground, at rest. */
#define BUGGY_TOP_SPIN 62.0    /* Radians per second at which the engine's torque runs out. */

enum { BUGGY_REAR, BUGGY_FRONT, BUGGY_WHEELS };

enum { BUGGY_GROUP = 1 }; /* Of its shapes' filter. */

typedef struct buggy_controls {
    double throttle; /* -1 to 1; positive drives towards the nose. */
    double brake;    /* 0 to 1. */
    double lean;     /* -1 to 1; positive turns anticlockwise. */
} buggy_controls;

/* What a part touched in the last substep. */
typedef struct buggy_contact {
    bool touching;
    vec point, normal; /* The normal points out of the ground. */
    double slip; /* Speed of the part's surface along the ground, positive clockwise round it. */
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

/* Sets it down at rest, with the suspension as it stands on level ground. */
void buggy_place(buggy *buggy, pose where);

/* Moves every part, keeping its motion. */
void buggy_shift(buggy *buggy, vec offset);

/* Gives it a velocity, and a spin in radians per second, as if it were one rigid body. */
void buggy_launch(buggy *buggy, vec velocity, double spin);

/* Where a wheel's centre is in the buggy's frame: at some compression, or standing at rest. */
vec buggy_wheel_place(int wheel, double compression);
vec buggy_wheel_rest(int wheel);

/* How far a wheel has moved up its travel: 0 hanging, 1 against the stop. */
double buggy_compression(const buggy *buggy, int wheel);

/* The mean spin of the wheels in radians per second, positive when rolling towards the nose. */
double buggy_engine_spin(const buggy *buggy);

/* `part` is the chassis or a wheel's body. */
buggy_contact buggy_contact_of(cpBody *part);

bool buggy_is_airborne(const buggy *buggy);

#endif
