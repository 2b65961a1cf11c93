#include "app/cli/analyze_command.h"

#include "app/cli/analysis_report.h"
#include "app/cli/annotated_map.h"
#include "app/game/course_analysis.h"
#include "app/platform/console.h"
#include "app/save/output_guard.h"
#include "app/save/world_files.h"
#include "base/os/clock.h"
#include "terrain/io/image.h"

#include <stdlib.h>

#define USUAL_RELIEF 0.125 /* The highest point of a height map, as a share of the map's width. */

/* Stretches the image's darkest and lightest to 0 and `range`. */
static scree_status fill_relief(const image *source, double range, relief *out) {
    const size_t count = image_pixel_count(source), width = (size_t)source->width;
    out->heights = calloc(count, sizeof *out->heights);
    if (!out->heights) {
        return status_no_memory();
    }
    float least = INFINITY, most = 0;
    for (size_t i = 0; i < count; i++) {
        const float height =
            (float)(source->deep ? ((const uint16_t *)source->samples)[i * (size_t)source->channels]
                                 : image_brightness(source, i));
        out->heights[count - (i / width + 1) * width + i % width] = height;
        least = fminf(least, height);
        most = fmaxf(most, height);
    }
    for (size_t i = 0; i < count; i++) {
        out->heights[i] = (out->heights[i] - least) * (float)range / fmaxf(1, most - least);
    }
    return status_ok();
}

static scree_status open_from_above(const options *options, analysis_def *def, relief *land,
                                    world *out) {
    blob file;
    image source = {0};
    TRY(file_read(options->session.world, IMAGE_FILE_LIMIT, &file));
    scree_status status =
        status_about(options->session.world, image_decode(file.data, file.size, true, &source));
    free(file.data);
    TRY(status);
    const double size = options->session.import.texel_size > 0 ? options->session.import.texel_size
                                                               : TERRAIN_DEFAULT_TEXEL_SIZE;
    double *range = &def->settings[SURVEY_RELIEF];
    *range = isnan(*range) ? USUAL_RELIEF * source.width * size : *range;
    *land = (relief){source.width, source.height, size, NULL};
    def->land = land;
    status = fill_relief(&source, *range, land);
    free(source.samples);
    return status.code ? status : relief_mask(land, def->settings, &out->terrain);
}

/* A recorded run says nothing about other ends than the course's, or about a lesser buggy. */
static bool asks_about_course(const analysis_def *asked) {
    static const int limits[] = {SURVEY_MAX_SLOPE, SURVEY_HEADROOM,   SURVEY_MAX_HEIGHT,
                                 SURVEY_SAFE_DROP, SURVEY_JUMP_SPEED, SURVEY_MAX_WADE};
    bool is_usual = isnan(asked->settings[SURVEY_FROM_X]) && isnan(asked->settings[SURVEY_TO_X]);
    for (int i = 0; i < COUNT_OF(limits); i++) {
        is_usual &= asked->settings[limits[i]] == survey_settings[limits[i]].usual;
    }
    return is_usual;
}

static scree_status examine(const options *options, world *opened, analysis_def *def,
                            analysis *done) {
    const double start = clock_seconds();
    if (!def->land) {
        TRY(course_analysis_aim(opened, def));
    }
    TRY(analysis_run(opened->terrain, def, done));
    if (asks_about_course(&options->analysis)) {
        TRY(course_analysis_accept_proof(best_run_of(opened), opened->terrain, done));
    }
    test_drive drive;
    const findings found = {done, &options->filter, options->drive ? &drive : NULL,
                            (clock_seconds() - start) * 1000};
    if (options->drive) {
        TRY(test_drive_run(opened, options->analysis.settings, &drive));
    }
    if (options->image) {
        TRY(annotated_map_save(done, &options->filter, options->image));
    }
    if (options->json || options->graph) {
        return console_print_json(findings_describe(&found, options->graph));
    }
    findings_print(&found);
    return console_flush();
}

scree_status analyze_run(const options *options) {
    if (file_is_same(options->image, options->session.world)) {
        return status_fail(SCREE_BAD_ARGUMENT, "%s: the map would overwrite the world",
                           options->image);
    }
    if (options->image) {
        TRY(output_guard(options->image, OUTPUT_PICTURE));
    }
    analysis_def def = options->analysis;
    analysis done = {0};
    relief land = {0};
    world opened = {0};
    scree_status status =
        options->top_down ? open_from_above(options, &def, &land, &opened)
                          : world_files_open_either(options->session.level, options->session.world,
                                                    &options->session.import, &opened);
    if (!status.code) {
        status = examine(options, &opened, &def, &done);
    }
    analysis_release(&done);
    world_release(&opened);
    free(land.heights);
    return status;
}
