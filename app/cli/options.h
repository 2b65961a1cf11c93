/* options.h: the command line. */
#ifndef SCREE_OPTIONS_H
#define SCREE_OPTIONS_H

#include "terrain/analysis/attributes.h"
#include "terrain/gen/recipe.h"
#include "terrain/io/import.h"

typedef enum run_mode {
    MODE_PLAY,
    MODE_SCRIPT,
    MODE_BENCH,
    MODE_INFO,
    MODE_CONVERT,
    MODE_GENERATE,
    MODE_ANALYZE,
    MODE_HELP,
    MODE_VERSION,
} run_mode;

/* Strings point into argv, and are NULL where not given. */
typedef struct options {
    run_mode mode;
    import_options import;
    recipe recipe;
    analysis_def analysis;
    region_filter filter;
    const char *world, *output, *script, *record, *theme, *scene, *stages, *image;
    int width, height;
    bool exact_size; /* --resolution was given. */
    int frames, fps; /* 0 where not given. */
    bool headless, json, mute, no_shake, graph, drive, top_down;
} options;

/* Any failure is wrong usage. */
scree_status options_parse(int argc, char **argv, options *out);

#endif
