/* autopilot.h: drives the buggy along the analyzer's route, through the ordinary controls. */
#ifndef SCREE_AUTOPILOT_H
#define SCREE_AUTOPILOT_H

#include "physics/bodies/buggy.h"
#include "terrain/analysis/traverse.h"

/* Zero-initialise. */
typedef struct autopilot {
    bool on;
    buggy_controls controls;
    vec goal;
    double settings[SURVEY_SETTINGS];
    graph floors;
    uint64_t surveyed_at; /* The terrain's clock. */
    route route;
    int reached;                                /* The waypoint that it is at. */
    int teleports;                              /* The game's, when the route was planned. */
    double since_plan, since_progress, backing; /* Seconds. */
    int attempts;                               /* At the present obstacle. */
} autopilot;

struct game;

/* Heads for the finish, or in a world without one as far right as it can get. */
scree_status autopilot_start(struct game *game);

/* Heads for any point, within other limits. */
scree_status autopilot_start_towards(struct game *game, vec goal,
                                     const double settings[SURVEY_SETTINGS]);

scree_status autopilot_tick(struct game *game);
void autopilot_release(autopilot *pilot);

#endif
