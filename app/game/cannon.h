/* cannon.h: the buggy's cannon and its shells, which are points swept against the field. */
#ifndef SCREE_CANNON_H
#define SCREE_CANNON_H

#include "terrain/terrain.h"

#define CANNON_PIVOT ((vec){-29, 21}) /* In the buggy's frame. */
#define CANNON_LENGTH 30.0
#define CANNON_SPEED 1250.0
#define CANNON_MOST_WIND 2000.0
#define CANNON_DEFAULT_WIND 70.0

enum { CANNON_MOST_SHELLS = 32 }; /* One more replaces the oldest. */

typedef struct projectile {
    vec position, velocity;
} projectile;

/* Zero-initialise. */
typedef struct cannon {
    double angle; /* Of the last shot, in the buggy's frame. */
    projectile shells[CANNON_MOST_SHELLS];
    int count;
} cannon;

struct game;

/* The shell that a shot would start with. There must be a buggy. */
projectile cannon_load(const struct game *game, double angle, double speed);

/* Where gravity and the wind take it in `dt` seconds. */
projectile cannon_fly(projectile flying, double wind, double dt);

/* Does nothing without a buggy. */
void cannon_fire(struct game *game, double angle, double speed);
scree_status cannon_tick(struct game *game);

#endif
