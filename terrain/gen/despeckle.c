#include "terrain/gen/despeckle.h"

#include "base/array.h"
#include "base/os/worker.h"
#include "terrain/terrain.h"

#include <stdlib.h>

enum { LEAST_TEXELS = 24 };
#define FLIPPED_DEPTH 1.5

typedef struct span {
    int x0, x1, y;
} span;

typedef struct flood {
    sdf_canvas *canvas;
    uint8_t *seen;
    bool ground; /* Whether the flood is over ground or over air. */
    ARRAY(span) spans;
} flood;

static bool is_open(const flood *job, int x, int y) {
    return !job->seen[(size_t)y * (size_t)job->canvas->width + (size_t)x] &&
           (*sdf_at(job->canvas, PLANE_GROUND, x, y) >= 0) == job->ground;
}

static bool take_span(flood *job, int x, int y) {
    span found = {x, x + 1, y};
    while (found.x0 > 0 && is_open(job, found.x0 - 1, y)) {
        found.x0--;
    }
    while (found.x1 < job->canvas->width && is_open(job, found.x1, y)) {
        found.x1++;
    }
    memset(job->seen + (size_t)y * (size_t)job->canvas->width + found.x0, 1,
           (size_t)(found.x1 - found.x0));
    return ARRAY_PUSH(job->spans, found);
}

/* Lists the spans of the piece that holds a texel, joining texels side to side. Returns its area,
 * or -1 when out of memory. */
static int take_piece(flood *job, int x, int y) {
    int area = 0;
    job->spans.count = 0;
    bool ok = take_span(job, x, y);
    for (int i = 0; ok && i < job->spans.count; i++) {
        worker_give_way();
        const span from = job->spans.items[i];
        area += from.x1 - from.x0;
        for (int row = from.y - 1; row <= from.y + 1; row += 2) {
            for (int column = from.x0; row >= 0 && row < job->canvas->height && column < from.x1;
                 column++) {
                ok = ok && (!is_open(job, column, row) || take_span(job, column, row));
            }
        }
    }
    return ok ? area : -1;
}

static void flip_piece(const flood *job) {
    for (int i = 0; i < job->spans.count; i++) {
        const span each = job->spans.items[i];
        for (int x = each.x0; x < each.x1; x++) {
            const double depth =
                fabs(sdf_depth(job->canvas, PLANE_GROUND, x, each.y)) + FLIPPED_DEPTH;
            sdf_set(job->canvas, PLANE_GROUND, x, each.y, job->ground ? -depth : depth);
        }
    }
}

static bool flip_pieces(flood *job, int least_texels) {
    for (int y = 0; y < job->canvas->height; y++) {
        worker_give_way();
        for (int x = 0; x < job->canvas->width; x++) {
            const int area = is_open(job, x, y) ? take_piece(job, x, y) : least_texels;
            if (area < 0) {
                return false;
            }
            if (area < least_texels) {
                flip_piece(job);
            }
        }
    }
    return true;
}

scree_status despeckle_canvas(sdf_canvas *canvas, bool one_cave) {
    const size_t texels = (size_t)canvas->width * (size_t)canvas->height;
    const vec spawn = vec_scale(canvas->layout.spawn.position, 1.0 / TERRAIN_DEFAULT_TEXEL_SIZE);
    flood job = {.canvas = canvas, .seen = calloc(texels, 1)};
    bool ok = job.seen && take_piece(&job, (int)spawn.x, (int)spawn.y) >= 0 &&
              flip_pieces(&job, one_cave ? TERRAIN_MAX_TEXELS : LEAST_TEXELS);
    if (ok) {
        memset(job.seen, 0, texels);
        job.ground = true;
        ok = flip_pieces(&job, LEAST_TEXELS);
    }
    free(job.seen);
    free(job.spans.items);
    return ok ? status_ok() : status_no_memory();
}
