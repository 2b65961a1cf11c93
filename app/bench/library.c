#include "app/bench/library.h"

#include "app/bench/samples.h"
#include "base/os/clock.h"

#include <scree/collider.h>
#include <scree/renderer.h>
#include <scree/state.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, BLASTS = 11, BLAST_RADIUS = 32 };

/* The level is one screen of flat ground, at one unit to a texel. */
typedef struct host_game {
    scree_terrain *terrain;
    cpSpace *space;
    scree_collider *collider;
    scree_renderer *renderer;
    scree_view view;
} host_game;

static scree_status start(host_game *host, const display *display) {
    scree_terrain_def level = scree_terrain_def_default();
    level.width = WIDTH;
    level.height = HEIGHT;
    level.texel_size = 1;
    TRY(scree_terrain_create(&level, &host->terrain));
    uint8_t *solid = malloc((size_t)WIDTH * HEIGHT / 2);
    if (!solid) {
        return status_no_memory();
    }
    memset(solid, 255, (size_t)WIDTH * HEIGHT / 2);
    const scree_status status =
        scree_terrain_write(host->terrain, (scree_rect){0, 0, WIDTH, HEIGHT / 2}, solid, WIDTH);
    free(solid);
    TRY(status);

    scree_collider_def ground = scree_collider_def_default();
    ground.terrain = host->terrain;
    ground.space = host->space;
    TRY(scree_collider_create(&ground, &host->collider));

    scree_renderer_def drawing = scree_renderer_def_default();
    drawing.terrain = host->terrain;
    drawing.loader = display_gl_loader(display);
    TRY(scree_renderer_create(&drawing, &host->renderer));
    const rect size = display_bind(display);
    host->view.width = max_int(1, size.x1);
    host->view.height = max_int(1, size.y1);
    return status_ok();
}

static scree_status blast(const host_game *host, double x, size_t *bytes_sent) {
    uint64_t before = 0;
    TRY(scree_terrain_revision(host->terrain, NULL, &before));
    scree_brush_def brush = scree_brush_def_default();
    brush.mode = SCREE_BLAST;
    brush.from = (scree_vec){x, HEIGHT / 2.0};
    brush.radius = BLAST_RADIUS;
    TRY(scree_terrain_brush(host->terrain, &brush));
    TRY(scree_collider_require(host->collider,
                               cpBBNewForCircle(cpv(x, brush.from.y), BLAST_RADIUS)));
    TRY(scree_renderer_draw(host->renderer, &host->view));
    glFinish();
    scree_bytes changes;
    TRY(scree_terrain_changes(host->terrain, before, &changes));
    *bytes_sent = changes.size;
    scree_bytes_free(&changes);
    return status_ok();
}

/* The figures are medians, so the first blast, which has the shaders compiled, does not count. */
static scree_status measure(const host_game *host, json_t *results) {
    double seconds[BLASTS], bytes[BLASTS];
    for (int i = 0; i < BLASTS; i++) {
        size_t sent = 0;
        const double began = clock_seconds();
        TRY(blast(host, (i + 0.5) * WIDTH / BLASTS, &sent));
        seconds[i] = clock_seconds() - began;
        bytes[i] = (double)sent;
    }
    json_t *line = json_pack("{sf sf}", "blasts_per_second",
                             samples_tidy(1 / samples_percentile(seconds, BLASTS, 50)),
                             "bytes_per_blast", round(samples_percentile(bytes, BLASTS, 50)));
    return json_object_set_new(results, "library", line) == 0 ? status_ok() : status_no_memory();
}

scree_status bench_library(const display *display, json_t *results) {
    host_game host = {.space = cpSpaceNew(), .view = scree_view_default()};
    scree_status status = start(&host, display);
    status = status.code ? status : measure(&host, results);
    scree_renderer_destroy(host.renderer);
    scree_collider_destroy(host.collider);
    cpSpaceFree(host.space);
    scree_terrain_destroy(host.terrain);
    return status;
}
