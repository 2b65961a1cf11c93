/* autopilot.h: drives the buggy along the analyzer's route, through the ordinary controls. */
#ifndef SCREE_AUTOPILOT_H
#define SCREE_AUTOPILOT_H

#include "app/game/take_off.h"
#include "physics/bodies/buggy.h"
#include "terrain/analysis/navigator.h"

/* Zero-initialise. */
typedef struct autopilot {
    bool on;
    bool is_racing; /* It is heading for the finish, which it crosses without braking. */
    buggy_controls controls;
    navigator guide;
    int teleports; /* How often the buggy had been moved by hand when the route was planned. */
    double since_plan, since_progress; /* In seconds. */
    double backing;                    /* The seconds left of backing away from an obstacle. */
    int attempts;                      /* How often it has backed away to try again. */
    take_off slowest;                  /* The take-off ahead that it must brake for soonest. */
    double since_look;                 /* The seconds since that was looked for. */
    /* Past the end of a broken route it drives flat out, to the right if this is 1 and to the left
     * if it is -1. Otherwise this is 0. */
    double going_on;
    double shortfall; /* How far from the goal that route ended. */
} autopilot;

/* All that the autopilot can see of the game. */
typedef struct autopilot_senses {
    const scree_terrain *terrain;
    const buggy *buggy; /* While this is NULL, the autopilot waits. */
    int teleports;      /* A change in this count makes it plan a new route at once. */
    bool has_finished;  /* The race is over, so there is nothing more to try. */
} autopilot_senses;

/* Heads for the finish, or in a world without one as far right as it can get. */
scree_status autopilot_start(autopilot *pilot, autopilot_senses senses);

/* Heads for any point, and plans its route with the analyzer's `settings`. Unlike
 * `autopilot_start`, it surveys even a large world before it sets off. */
scree_status autopilot_start_towards(autopilot *pilot, autopilot_senses senses, vec goal,
                                     const double settings[SURVEY_SETTINGS]);

/* Works out `controls` for the next tick. */
scree_status autopilot_tick(autopilot *pilot, autopilot_senses senses);

/* Turns it off, and frees its route. */
void autopilot_release(autopilot *pilot);

#endif
