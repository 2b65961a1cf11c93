#include "app/bench/level_tools.h"

#include "app/bench/samples.h"
#include "app/game/course_analysis.h"
#include "app/game/preset_worlds.h"
#include "base/os/clock.h"

enum { REPEATS = 5, LARGER = 4 /* Times the default width and height. */ };

static scree_status time_recipe(recipe recipe, double *median_ms) {
    double times_ms[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        world made;
        recipe.values[GEN_SEED] = i;
        const double start = clock_seconds();
        TRY(preset_world_generate(&recipe, &made));
        times_ms[i] = (clock_seconds() - start) * 1000;
        world_release(&made);
    }
    *median_ms = samples_tidy(samples_percentile(times_ms, REPEATS, 50));
    return status_ok();
}

scree_status bench_generate(json_t *results) {
    if (json_object_set_new(results, "generate", json_array()) != 0) {
        return status_no_memory();
    }
    for (int kind = 0; kind < GEN_KINDS; kind++) {
        recipe recipe = recipe_default((gen_kind)kind);
        double usual_ms = 0, larger_ms = 0;
        TRY(time_recipe(recipe, &usual_ms));
        recipe.values[GEN_WIDTH] *= LARGER;
        recipe.values[GEN_HEIGHT] *= LARGER;
        TRY(time_recipe(recipe, &larger_ms));
        json_t *line = json_pack("{ss sf sf}", "kind", gen_kind_names[kind], "default_ms", usual_ms,
                                 "area_16x_ms", larger_ms);
        if (json_array_append_new(json_object_get(results, "generate"), line) != 0) {
            return status_no_memory();
        }
    }
    return status_ok();
}

static scree_status time_analysis(const world *source, const char *name, json_t *lines) {
    double times_ms[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        analysis_def def = analysis_default_def();
        analysis done = {0};
        const double start = clock_seconds();
        TRY(course_analysis_aim(source, &def));
        const scree_status status = analysis_run(source->terrain, &def, &done);
        analysis_release(&done);
        TRY(status);
        times_ms[i] = (clock_seconds() - start) * 1000;
    }
    json_t *line = json_pack("{ss sI sf}", "world", name, "texels",
                             (json_int_t)rect_area(grid_bounds(source->terrain->density)), "ms",
                             samples_tidy(samples_percentile(times_ms, REPEATS, 50)));
    return json_array_append_new(lines, line) == 0 ? status_ok() : status_no_memory();
}

scree_status bench_analyze(const world *opened, json_t *results) {
    if (json_object_set_new(results, "analyze", json_array()) != 0) {
        return status_no_memory();
    }
    json_t *lines = json_object_get(results, "analyze");
    TRY(time_analysis(opened, "opened", lines));
    for (int times = 1; times <= LARGER; times *= 2) {
        recipe recipe = recipe_default(GEN_HILLS);
        recipe.values[GEN_WIDTH] *= times * times;
        world hills;
        TRY(preset_world_generate(&recipe, &hills));
        const scree_status status = time_analysis(&hills, "hills", lines);
        world_release(&hills);
        TRY(status);
    }
    return status_ok();
}
