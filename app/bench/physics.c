#include "app/bench/physics.h"

#include "app/bench/samples.h"
#include "app/bench/scenes.h"
#include "base/os/clock.h"

enum { FRAMES = 4800, RETRACES = 200 };

static scree_status time_ticks(open_world *open_world, double *per_second) {
    const bench_scene *drive = bench_find_scene("drive");
    double seconds = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        TRY(drive->direct(open_world,
                          bench_cue_for(drive, open_world->game->terrain, frame, FRAMES)));
        const double start = clock_seconds();
        for (int i = 0; i < BENCH_TICKS_PER_FRAME; i++) {
            TRY(game_tick(open_world->game));
        }
        seconds += clock_seconds() - start;
    }
    *per_second = FRAMES * BENCH_TICKS_PER_FRAME / seconds;
    return status_ok();
}

/* Puts a floor across one tile with a crater of changing size in it, and times the collider
 * catching up: sampling, marching, simplifying and swapping the shapes. */
static scree_status time_retrace(game *game, double *median_us) {
    const double size = CONTOUR_TILE * game->terrain->texel_size;
    const vec middle = {size / 2, size / 2};
    double times_us[RETRACES];
    TRY(brush_capsule(game->terrain, BRUSH_DIG, (capsule){middle, middle, size}));
    for (int i = 0; i < RETRACES; i++) {
        TRY(brush_capsule(game->terrain, BRUSH_FILL, (capsule){{0, 0}, {size, 0}, size / 2}));
        TRY(brush_capsule(game->terrain, BRUSH_DIG,
                          (capsule){middle, middle, size * (0.15 + 0.01 * (i % 8))}));
        const double start = clock_seconds();
        TRY(collider_require(game->simulation->collider, box_around(middle, middle, 0)));
        times_us[i] = (clock_seconds() - start) * 1e6;
    }
    *median_us = samples_percentile(times_us, RETRACES, 50);
    return status_ok();
}

scree_status bench_physics(const world *source, json_t *results) {
    world copy;
    open_world *open_world = NULL;
    TRY(world_snapshot(source, &copy));
    TRY(open_world_create(&copy, 1, &open_world));
    double per_second = 0;
    double retrace_us = 0;
    scree_status status = time_ticks(open_world, &per_second);
    if (!status.code) {
        status = time_retrace(open_world->game, &retrace_us);
    }
    open_world_destroy(open_world);
    TRY(status);
    json_t *line = json_pack("{sf sf}", "ticks_per_second", round(per_second), "retrace_us",
                             samples_tidy(retrace_us));
    return json_object_set_new(results, "physics", line) == 0 ? status : status_no_memory();
}
