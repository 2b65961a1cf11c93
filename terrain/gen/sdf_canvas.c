#include "terrain/gen/sdf_canvas.h"

#include "base/noise.h"
#include "base/os/worker.h"

#include <stdlib.h>

#define CRAG_SIZE 11.0
#define ROUGH_REACH 4.0 /* Roughening changes only depths within this many texels of a surface. */

scree_status sdf_create(const recipe *recipe, sdf_canvas *out) {
    const uint64_t seed = hash_mix(hash_mix(0, recipe->kind), (uint64_t)recipe->values[GEN_SEED]);
    *out = (sdf_canvas){.recipe = recipe,
                        .width = (int)recipe->values[GEN_WIDTH],
                        .height = (int)recipe->values[GEN_HEIGHT],
                        .difficulty = recipe->values[GEN_DIFFICULTY],
                        .seed = seed,
                        .random = {seed}};
    const size_t texels = (size_t)out->width * (size_t)out->height;
    for (int plane = 0; plane < PLANES; plane++) {
        int16_t *depths = out->planes[plane] = malloc(texels * sizeof *depths);
        if (!depths) {
            return status_no_memory();
        }
        for (size_t i = 0; i < texels; i++) {
            worker_give_way_at(i);
            depths[i] = -SDF_REACH * SDF_STEPS;
        }
    }
    out->road = calloc((size_t)out->width, sizeof *out->road);
    out->zones = calloc((size_t)out->width, 1);
    return out->road && out->zones ? status_ok() : status_no_memory();
}

void sdf_release(sdf_canvas *canvas) {
    for (int plane = 0; plane < PLANES; plane++) {
        free(canvas->planes[plane]);
    }
    free(canvas->road);
    free(canvas->zones);
    free(canvas->labels);
}

rect sdf_reach(const sdf_canvas *canvas, box bounds) {
    worker_give_way(); /* Every shape starts here. */
    return rect_intersect(rect_grow(box_cells(bounds, 1), SDF_REACH),
                          (rect){0, 0, canvas->width, canvas->height});
}

double sdf_under_road(const sdf_canvas *canvas, int x, int y) {
    const double below = canvas->road[x] - y - 0.5;
    if (fabs(below) > 2 * SDF_REACH) {
        return below;
    }
    const double slope = clamp((sdf_road(canvas, x + 1) - sdf_road(canvas, x - 1)) / 2, -1, 1);
    return below / sqrt(1 + slope * slope);
}

/* The quadratic smooth maximum, after Inigo Quilez. */
double sdf_union(double a, double b, double blend) {
    const double overlap = blend - fabs(a - b);
    return (a > b ? a : b) + (overlap > 0 ? overlap * overlap / (4 * blend) : 0);
}

static void combine(sdf_canvas *canvas, sdf_plane plane, sdf_mode mode, int x, int y, double depth,
                    double blend) {
    if (depth > -SDF_REACH) {
        const double sign = mode == SDF_ADD ? 1 : -1;
        sdf_set(canvas, plane, x, y,
                sign * sdf_union(sign * sdf_depth(canvas, plane, x, y), depth, blend));
    }
}

void sdf_fill_under_road(sdf_canvas *canvas) {
    for (int y = 0; y < canvas->height; y++) {
        worker_give_way();
        for (int x = 0; x < canvas->width; x++) {
            combine(canvas, PLANE_GROUND, SDF_ADD, x, y, sdf_under_road(canvas, x, y), 0);
        }
    }
}

void sdf_tapered_capsule(sdf_canvas *canvas, sdf_plane plane, sdf_mode mode, spine_point from,
                         spine_point to, double blend) {
    const rect area = sdf_reach(canvas, box_around(from.at, to.at, fmax(from.radius, to.radius)));
    const vec along = vec_sub(to.at, from.at);
    const vec per_length = vec_scale(along, 1 / (vec_dot(along, along) + 1e-9));
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const vec offset = vec_sub((vec){x + 0.5, y + 0.5}, from.at);
            const double t = clamp(vec_dot(offset, per_length), 0, 1);
            combine(canvas, plane, mode, x, y,
                    lerp(from.radius, to.radius, t) - vec_distance(offset, vec_scale(along, t)),
                    blend);
        }
    }
}

void sdf_box(sdf_canvas *canvas, sdf_plane plane, sdf_mode mode, box shape) {
    const rect area = sdf_reach(canvas, shape);
    for (int y = area.y0; y < area.y1; y++) {
        worker_give_way();
        const double upright = fmin(y + 0.5 - shape.y0, shape.y1 - y - 0.5);
        for (int x = area.x0; x < area.x1; x++) {
            const double across =
                x + 0.5 < box_centre(shape).x ? x + 0.5 - shape.x0 : shape.x1 - x - 0.5;
            combine(canvas, plane, mode, x, y, across < upright ? across : upright, 0);
        }
    }
}

scree_status sdf_add_labels(sdf_canvas *canvas) {
    canvas->labels = calloc((size_t)canvas->width, (size_t)canvas->height);
    return canvas->labels ? status_ok() : status_no_memory();
}

void sdf_label(sdf_canvas *canvas, box area, int set, int cleared) {
    const rect texels = rect_intersect(
        (rect){floor_int(area.x0), floor_int(area.y0), (int)ceil(area.x1), (int)ceil(area.y1)},
        (rect){0, 0, canvas->width, canvas->height});
    for (int y = texels.y0; y < texels.y1; y++) {
        uint8_t *row = canvas->labels + (size_t)y * (size_t)canvas->width;
        for (int x = texels.x0; x < texels.x1; x++) {
            row[x] = (uint8_t)((row[x] & ~cleared) | set);
        }
    }
}

void sdf_copy_to_wall(sdf_canvas *canvas, box bounds) {
    const rect area = sdf_reach(canvas, bounds);
    for (int y = area.y0; y < area.y1; y++) {
        worker_give_way();
        for (int x = area.x0; x < area.x1; x++) {
            combine(canvas, PLANE_WALL, SDF_ADD, x, y, sdf_depth(canvas, PLANE_GROUND, x, y), 0);
        }
    }
}

static double crags_at(const sdf_canvas *canvas, int x, int y) {
    const vec at = {x / CRAG_SIZE, y / CRAG_SIZE};
    const double off_road = smoothstep(2.5, 5.5, fabs(canvas->road[x] - y - 0.5));
    return off_road *
           (noise_at(canvas->seed, at) + 0.45 * noise_at(canvas->seed + 1, vec_scale(at, 2.4)));
}

void sdf_roughen(sdf_canvas *canvas, double amount) {
    for (int plane = 0; plane < PLANES; plane++) {
        for (int y = 0; y < canvas->height; y++) {
            worker_give_way();
            for (int x = 0; x < canvas->width; x++) {
                const double depth = *sdf_at(canvas, (sdf_plane)plane, x, y) / (double)SDF_STEPS;
                if (fabs(depth) < ROUGH_REACH) {
                    sdf_set(canvas, (sdf_plane)plane, x, y,
                            depth + amount * crags_at(canvas, x, y) *
                                        smoothstep(ROUGH_REACH, ROUGH_REACH / 2, fabs(depth)));
                }
            }
        }
    }
}
