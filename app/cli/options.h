/* options.h: the command line. */
#ifndef SCREE_OPTIONS_H
#define SCREE_OPTIONS_H

#include "app/bench/bench.h"
#include "app/cli/flags.h"
#include "terrain/analysis/region_filter.h"
#include "terrain/gen/recipe.h"

/* The strings point into argv, and are NULL where they were not given. */
typedef struct options {
    run_mode mode;
    run_mode help_topic; /* The subcommand that came with --help, or else MODE_PLAY. */
    session_def session; /* The subcommands take their world and how to read it from here too. */
    bench_def bench;
    recipe recipe;
    analysis_def analysis;
    region_filter filter;
    const char *output, *stages, *image;
    const built_in_level *solved; /* The level whose solution is to be printed. */
    bool json, graph, drive, top_down;
} options;

/* Wrong usage is SCREE_BAD_ARGUMENT, and a world that is plainly missing is SCREE_IO_ERROR. */
scree_status options_parse(int argc, char **argv, options *out);

#endif
