#include "app/bench/physics.h"

#include "app/bench/samples.h"
#include "app/bench/scenes.h"
#include "base/os/clock.h"

enum { FRAMES = 4800, RETRACES = 200 };

/* The world as it is, and the same with no water. */
enum { AS_IT_IS, DRY, WORLDS };

/* The worlds take turns, so that a slow spell on the machine affects both alike. */
static scree_status time_ticks(open_world *const worlds[WORLDS], double per_second[WORLDS]) {
    const bench_scene *drive = bench_find_scene("drive");
    double seconds[WORLDS] = {0};
    for (int turn = 0; turn < WORLDS * FRAMES; turn++) {
        open_world *played = worlds[turn % WORLDS];
        TRY(drive->direct(played,
                          bench_cue_for(drive, played->game->terrain, turn / WORLDS, FRAMES)));
        const double start = clock_seconds();
        for (int i = 0; i < BENCH_TICKS_PER_FRAME; i++) {
            TRY(game_tick(played->game));
        }
        seconds[turn % WORLDS] += clock_seconds() - start;
    }
    for (int i = 0; i < WORLDS; i++) {
        per_second[i] = round(FRAMES * BENCH_TICKS_PER_FRAME / seconds[i]);
    }
    return status_ok();
}

static scree_status open_copy(const world *source, bool is_dry, open_world **made) {
    world copy;
    TRY(world_snapshot(source, &copy));
    if (is_dry) {
        grid_destroy(copy.terrain->water);
        copy.terrain->water = NULL;
    }
    return open_world_create(&copy, 1, made);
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
    open_world *worlds[WORLDS] = {0};
    double per_second[WORLDS] = {0}, retrace_us = 0;
    scree_status status = open_copy(source, false, &worlds[AS_IT_IS]);
    status = status.code ? status : open_copy(source, true, &worlds[DRY]);
    status = status.code ? status : time_ticks(worlds, per_second);
    status = status.code ? status : time_retrace(worlds[DRY]->game, &retrace_us);
    open_world_destroy(worlds[AS_IT_IS]);
    open_world_destroy(worlds[DRY]);
    TRY(status);
    json_t *line =
        json_pack("{sf sf sf}", "ticks_per_second", per_second[AS_IT_IS], "dry_ticks_per_second",
                  per_second[DRY], "retrace_us", samples_tidy(retrace_us));
    return json_object_set_new(results, "physics", line) == 0 ? status : status_no_memory();
}
