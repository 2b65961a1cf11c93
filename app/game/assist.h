/* assist.h: the help that lets a newcomer hold one key and keep going.
 *
 * With the throttle held and no lean, it leans the buggy to meet the ground where it will land.
 * A buggy left on its roof hops back onto its wheels. Zero-initialise. */
#ifndef SCREE_ASSIST_H
#define SCREE_ASSIST_H

#include "physics/bodies/buggy.h"
#include "terrain/terrain.h"

typedef struct assist {
    double stranded_seconds; /* How long the buggy has lain still and off its wheels. */
    double righting_seconds; /* How much longer the hop back onto the wheels lasts. */
    double forecast_seconds; /* How long until the landing is worked out again. */
    double landing_angle;
} assist;

/* Returns the controls to drive with for the next `dt` seconds. */
buggy_controls assist_tick(assist *assist, buggy *buggy, const scree_terrain *terrain,
                           buggy_controls controls, double dt);

#endif
