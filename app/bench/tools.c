#include "app/bench/tools.h"

#include "app/bench/samples.h"
#include "app/game/presets.h"
#include "app/platform/clock.h"

enum { REPEATS = 5, LARGER = 4 /* Times the default width and height. */ };

static scree_status time_recipe(recipe recipe, double *median_ms) {
    double times_ms[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        world made;
        recipe.values[GEN_SEED] = i;
        const double start = clock_seconds();
        TRY(presets_generate(&recipe, &made));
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
