#include "terrain/analysis/settings.h"

#include <math.h>
#include <stddef.h>

#define FAR 1e7

/* tests/test_autopilot.c checks that the real buggy can do what the first five defaults promise. */
const setting_def survey_settings[SURVEY_SETTINGS] = {
    [SURVEY_MAX_SLOPE] = {"max-slope", NULL, 0, 89, 40, 0, "the steepest climb, in degrees"},
    [SURVEY_HEADROOM] = {"headroom", NULL, 0, 10000, 64, 0,
                         "the lowest roof and the narrowest choke"},
    [SURVEY_MAX_HEIGHT] = {"max-height", NULL, 0, FAR, FAR, 0,
                           "the greatest height that a route may reach"},
    [SURVEY_SAFE_DROP] = {"safe-drop", NULL, 0, FAR, 1000, 0, "the longest fall"},
    [SURVEY_JUMP_SPEED] = {"jump-speed", NULL, 0, 5000, 1000, 0,
                           "the fastest take-off; 0 for no jumps"},
    [SURVEY_MAX_WADE] = {"max-wade", NULL, 0, FAR, 96, 0, "the deepest water to drive through"},
    [SURVEY_FROM_X] = {"from", NULL, -FAR, FAR, NAN, 0, "the route's start, instead of the spawn"},
    [SURVEY_FROM_Y] = {"from", NULL, -FAR, FAR, NAN, 0, NULL},
    [SURVEY_TO_X] = {"to", NULL, -FAR, FAR, NAN, 0, "the route's end, instead of the finish"},
    [SURVEY_TO_Y] = {"to", NULL, -FAR, FAR, NAN, 0, NULL},
    [SURVEY_RELIEF] =
        {"relief", NULL, 0, FAR, NAN, 0,
         "top-down: the height of the highest point (default an eighth of the width)"},
    [SURVEY_MIN_RADIUS] = {"min-radius", NULL, 0, FAR, 48, 0, "culls: the least radius to keep"},
    [SURVEY_MERGE_DISTANCE] = {"merge-distance", NULL, 0, FAR, 320, 0,
                               "culls: the furthest neighbours to merge"},
    [SURVEY_MERGE_HEIGHT] = {"merge-height", NULL, 0, FAR, 160, 0,
                             "culls: the greatest difference in height to merge"},
    [SURVEY_CORRIDOR_SHARE] = {"corridor-share", NULL, 0, 10, 0.2, 0,
                               "culls: how much a corridor's radius may vary, as a share"},
    [SURVEY_CORRIDOR_CONSTANT] = {"corridor-constant", NULL, 0, FAR, 16, 0,
                                  "culls: how many more units a corridor's radius may vary by"},
};

void survey_defaults(double values[SURVEY_SETTINGS]) {
    for (int i = 0; i < SURVEY_SETTINGS; i++) {
        values[i] = survey_settings[i].usual;
    }
}
