/* test_drive.h: lets the autopilot loose on a world, with nobody watching. */
#ifndef SCREE_TEST_DRIVE_H
#define SCREE_TEST_DRIVE_H

#include "app/game/game.h"

/* The time allowed for each 65,536 units of width. A narrower world gets all of it too. */
#define TEST_DRIVE_SECONDS 400.0

typedef struct test_drive {
    bool finished;
    double seconds;
    vec furthest; /* The nearest that it got to the goal. */
    int falls, rescues;
} test_drive;

/* Drives between the ends that the settings give, or else from the spawn to the finish. */
scree_status test_drive_run(world *world, const double settings[SURVEY_SETTINGS], test_drive *out);

#endif
