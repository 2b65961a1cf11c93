#include "app/cli/generate_command.h"

#include "app/game/preset_worlds.h"
#include "app/save/output_guard.h"
#include "base/os/clock.h"
#include "base/os/folder.h"
#include "base/os/process.h"
#include "terrain/gen/landmap.h"
#include "terrain/io/png_encode.h"

#include <stdio.h>
#include <stdlib.h>

#define QUIET_SECONDS 0.25  /* A run that is shorter shows no progress. */
#define GENERATED_SHARE 0.6 /* Generating is about this share of a run, and saving is the rest. */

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
    TRY(output_guard(path, OUTPUT_PICTURE));
    grid *drawn = NULL;
    blob png = {0};
    scree_status status = landmap_draw(recipe, stage, &drawn);
    if (!status.code) {
        status = png_encode_grid(drawn, NULL, &png);
    }
    if (!status.code) {
        status = file_replace(path, png.data, png.size);
    }
    free(png.data);
    grid_destroy(drawn);
    return status;
}

static scree_status write_stages(const recipe *recipe, const char *folder) {
    static const char *const names[LANDMAP_STAGES] = {"noise", "falloff", "land"};
    TRY(folder_create(folder));
    for (int i = 0; i < LANDMAP_STAGES; i++) {
        char path[FILE_PATH_MAX];
        snprintf(path, sizeof path, "%s/%s.png", folder, names[i]);
        TRY(write_stage(recipe, (landmap_stage)i, path));
    }
    return status_ok();
}

scree_status generate_run(const options *options) {
    TRY(output_guard_world(options->output));
    meter meter = {clock_seconds(), -1};
    const gen_hooks hooks = {presets_make_layer,
                             process_has_terminal(stderr) ? show_progress : NULL, &meter};
    world made = {0};
    scree_status status = generate(&options->recipe, &hooks, &made.terrain);
    if (!status.code) {
        status = world_save(&made, options->output);
    }
    world_release(&made);
    if (meter.shown >= 0) {
        fprintf(stderr, "\r%24s\r", "");
    }
    TRY(status);
    return options->stages ? write_stages(&options->recipe, options->stages) : status;
}
