#include "app/bench/scale.h"

#include "app/bench/runner.h"
#include "app/bench/samples.h"
#include "base/os/clock.h"
#include "terrain/io/png_encode.h"

#include <stdlib.h>

enum { NARROW = 2048, HEIGHT = 1024, WORLDS = 3, LOADS = 3 };
static const int widths[WORLDS] = {NARROW, 8 * NARROW, TERRAIN_MAX_SIDE};

/* The hills repeat at the distance between the narrow world's legs, so that all the worlds' legs
 * show the same kind of ground. */
static double hill_height(int x) {
    const double turn = 2 * PI * (x + 0.5) / (NARROW / 16.0);
    return HEIGHT * 0.3 + 9 * sin(turn) + 2 * sin(3 * turn + 1);
}

static scree_status encode_hills(int width, blob *png) {
    scree_terrain *terrain = NULL;
    TRY(terrain_create(width, HEIGHT, TERRAIN_DEFAULT_TEXEL_SIZE, &terrain));
    scree_status status = status_ok();
    for (int left = 0; left < width && !status.code; left += GRID_CHUNK) {
        uint8_t strip[HEIGHT][GRID_CHUNK];
        for (int x = 0; x < GRID_CHUNK; x++) {
            const double height = hill_height(left + x);
            for (int y = 0; y < HEIGHT; y++) {
                strip[y][x] = brush_density(height - y - 0.5);
            }
        }
        status =
            terrain_write(terrain, terrain->density, (rect){left, 0, left + GRID_CHUNK, HEIGHT},
                          (const uint8_t *)strip, GRID_CHUNK);
    }
    if (!status.code) {
        status = png_encode_grid(terrain->density, NULL, png);
    }
    terrain_destroy(terrain);
    return status;
}

static scree_status load_hills(int width, world *loaded, double *load_ms) {
    blob png;
    TRY(encode_hills(width, &png));
    scree_status status = status_ok();
    double times_ms[LOADS] = {0};
    for (int i = 0; i < LOADS && !status.code; i++) {
        world_release(loaded);
        const double start = clock_seconds();
        status = world_decode(png.data, png.size, &(import_options){0}, loaded);
        times_ms[i] = (clock_seconds() - start) * 1000;
    }
    free(png.data);
    *load_ms = samples_tidy(samples_percentile(times_ms, LOADS, 50));
    return status;
}

scree_status bench_scale_start(bench_round *round) {
    json_t *lines = json_array();
    if (json_object_set_new(round->results, "scale", lines) != 0) {
        return status_no_memory();
    }
    round->frames_per_turn = 1;
    for (int i = 0; i < WORLDS; i++) {
        world hills = {0};
        double load_ms = 0;
        TRY(load_hills(widths[i], &hills, &load_ms));
        TRY(bench_round_add(round, &hills, bench_find_scene("surface"), false));
        json_t *line = json_pack("{si si sn sf}", "width", widths[i], "height", HEIGHT, "frame_ms",
                                 "load_ms", load_ms);
        if (json_array_append_new(lines, line) != 0) {
            return status_no_memory();
        }
    }
    return status_ok();
}

scree_status bench_scale_finish(bench_round *round) {
    for (int i = 0; i < WORLDS; i++) {
        const runner *played = &round->runners[i];
        const double density_bytes =
            (double)grid_memory_bytes(played->open_world->game->terrain->density);
        const size_t gpu_bytes =
            renderer_stats(played->open_world->painter->renderer).texture_bytes;
        json_t *measured = json_pack(
            "{sf sf sI}", "frame_ms", runner_median(played, MEASURE_FRAME_MS), "bytes_per_texel",
            samples_tidy(density_bytes / widths[i] / HEIGHT), "gpu_bytes", (json_int_t)gpu_bytes);
        if (json_object_update_new(
                json_array_get(json_object_get(round->results, "scale"), (size_t)i), measured) !=
            0) {
            return status_no_memory();
        }
    }
    return status_ok();
}
