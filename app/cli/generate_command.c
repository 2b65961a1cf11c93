#include "app/cli/generate_command.h"

#include "app/game/presets.h"
#include "base/os/clock.h"
#include "terrain/gen/landmap.h"
#include "terrain/io/png_encode.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define QUIET_SECONDS 0.25  /* A run that is shorter shows no progress. */
#define GENERATED_SHARE 0.6 /* Of a run; the rest is saving. */

typedef struct meter {
    double started;
    int shown; /* Percent, or -1 before the first. */
} meter;

static void show_progress(void *context, double share) {
    meter *meter = context;
    const int percent = (int)(100 * GENERATED_SHARE * share);
    if (percent != meter->shown && clock_seconds() - meter->started > QUIET_SECONDS) {
        fprintf(stderr, "\rscree: %s %2d%%", share < 1 ? "generating" : "saving    ", percent);
        meter->shown = percent;
    }
}

static scree_status write_stage(const recipe *recipe, landmap_stage stage, const char *path) {
    grid *drawn = NULL;
    blob png = {0};
    scree_status status = landmap_draw(recipe, stage, &drawn);
    status = status.code ? status : png_encode_grid(drawn, NULL, &png);
    status = status.code ? status : file_replace(path, png.data, png.size);
    free(png.data);
    grid_destroy(drawn);
    return status;
}

static scree_status write_stages(const recipe *recipe, const char *folder) {
    static const char *const names[LANDMAP_STAGES] = {"noise", "falloff", "land"};
    if (mkdir(folder, 0777) != 0 && errno != EEXIST) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot create: %s", folder, strerror(errno));
    }
    for (int i = 0; i < LANDMAP_STAGES; i++) {
        char path[FILE_PATH_MAX];
        snprintf(path, sizeof path, "%s/%s.png", folder, names[i]);
        TRY(write_stage(recipe, (landmap_stage)i, path));
    }
    return status_ok();
}

scree_status generator_run(const options *options) {
    meter meter = {clock_seconds(), -1};
    const gen_hooks hooks = {presets_make_layer, isatty(STDERR_FILENO) ? show_progress : NULL,
                             &meter};
    world made = {0};
    scree_status status = generate(&options->recipe, &hooks, &made.terrain);
    status = status.code ? status : world_save(&made, options->output);
    world_release(&made);
    if (meter.shown >= 0) {
        fprintf(stderr, "\r%24s\r", "");
    }
    TRY(status);
    return options->stages ? write_stages(&options->recipe, options->stages) : status;
}
