/* cannon.h: the buggy's cannon and its shells, which are points swept against the field. */
#ifndef SCREE_CANNON_H
#define SCREE_CANNON_H

#include "physics/bodies/buggy.h"
#include "physics/bodies/simulation.h"
#include "terrain/edit/brush.h"

#define CANNON_PIVOT ((vec){-29, 21}) /* In the buggy's frame. */
#define CANNON_LENGTH 30.0
#define CANNON_SPEED 1250.0
#define CANNON_MOST_WIND 2000.0
#define CANNON_DEFAULT_WIND 70.0

enum { CANNON_MOST_SHELLS = 32 }; /* A further shell replaces the oldest. */

typedef struct projectile {
    vec position, velocity;
} projectile;

/* Zero-initialise. */
typedef struct cannon {
    double angle; /* The direction of the last shot, in the buggy's frame. */
    projectile shells[CANNON_MOST_SHELLS];
    int count;
} cannon;

/* Returns the shell that a shot would start with. */
projectile cannon_load(const buggy *buggy, double angle, double speed);

/* Returns the shell as gravity and the wind leave it after `dt` seconds. */
projectile cannon_fly(projectile flying, double wind, double dt);

/* Flies a shell on, and returns whether it struck anything. It then lies where it struck. */
bool cannon_advance(projectile *shell, const simulation *simulation, double wind, double dt);

/* Starts a shell and gives the buggy its recoil. Returns the barrel, from its pivot to its
 * muzzle. */
capsule cannon_fire(cannon *cannon, buggy *buggy, double angle, double speed);

/* Called for a shell that has struck something, before the next shell moves. */
typedef scree_status cannon_explosion(void *context, vec centre, double radius);

scree_status cannon_tick(cannon *cannon, const simulation *simulation, double wind,
                         cannon_explosion *explode, void *context);

#endif
