/* flags.h: the command line's flags, and the reading of their values. Any failure is wrong usage.
 *
 * `given` holds each flag's value: "" for one that takes none, NULL for one that is absent. */
#ifndef SCREE_FLAGS_H
#define SCREE_FLAGS_H

#include "terrain/analysis/settings.h"
#include "terrain/gen/recipe.h"

typedef enum run_mode {
    MODE_PLAY,
    MODE_SCRIPT,
    MODE_BENCH,
    MODE_INFO,
    MODE_CONVERT,
    MODE_GENERATE,
    MODE_ANALYZE,
    MODE_LEVELS,
    MODE_HELP,
    MODE_VERSION,
} run_mode;

typedef enum flag {
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_RESOLUTION,
    FLAG_THEME,
    FLAG_FPS,
    FLAG_MUTE,
    FLAG_NO_SHAKE,
    FLAG_LIVE,
    FLAG_RECORD,
    FLAG_SCRIPT,
    FLAG_HEADLESS,
    FLAG_BENCH,
    FLAG_SCENE,
    FLAG_FRAMES,
    FLAG_JSON,
    FLAG_LEVEL,
    FLAG_SOLUTION,
    FLAG_KIND,
    FLAG_GROUND,
    FLAG_ROW,
    FLAG_TEXEL_SIZE,
    FLAG_ART,
    FLAG_GRAPH,
    FLAG_IMAGE,
    FLAG_DRIVE,
    FLAG_TOP_DOWN,
    FLAG_CULLS,
    FLAG_FILTER,
    FLAG_COLOUR,
    FLAG_OUTPUT,
    FLAG_STAGES,
    /* From here on, the generator's and the analyzer's settings have a flag each. */
    FLAG_GENERATOR,
    FLAG_ANALYZER = FLAG_GENERATOR + GEN_SETTINGS,
    FLAG_COUNT = FLAG_ANALYZER + SURVEY_SETTINGS
} flag;

typedef struct flag_def {
    const char *name;
    bool takes_value;
    int modes; /* A bit for each run_mode that it means something in. */
} flag_def;

#define MISUSE(...) status_fail(SCREE_BAD_ARGUMENT, __VA_ARGS__)

flag_def flag_at(int index);

/* Moves the operands to the end of `argv`, and gives the index of the first. */
scree_status flags_collect(int argc, char **argv, const char *given[FLAG_COUNT],
                           int *first_operand);

/* These leave their results alone for a flag that is absent. */
scree_status flags_read_whole(const char *given[], int which, int least, int most, int *out);
scree_status flags_read_size(const char *given[], int which, int least, int most, int *width,
                             int *height);

/* Here `given` and `values` go with the table of `count` settings. */
scree_status flags_read_settings(const char *given[], const setting_def *defs, int count,
                                 double *values);

#endif
