/* settings.h: the analyzer's settings. Lengths are in world units. */
#ifndef SCREE_SETTINGS_H
#define SCREE_SETTINGS_H

#include "base/setting.h"

typedef enum survey_setting {
    SURVEY_MAX_SLOPE,
    SURVEY_HEADROOM,
    SURVEY_MAX_HEIGHT,
    SURVEY_SAFE_DROP,
    SURVEY_JUMP_SPEED,
    SURVEY_MAX_WADE,
    SURVEY_FROM_X,
    SURVEY_FROM_Y,
    SURVEY_TO_X,
    SURVEY_TO_Y,
    SURVEY_RELIEF,
    SURVEY_MIN_RADIUS,
    SURVEY_MERGE_DISTANCE,
    SURVEY_MERGE_HEIGHT,
    SURVEY_CORRIDOR_SHARE,
    SURVEY_CORRIDOR_CONSTANT,
    SURVEY_SETTINGS
} survey_setting;

extern const setting_def survey_settings[SURVEY_SETTINGS];

void survey_defaults(double values[SURVEY_SETTINGS]);

#endif
