#include "terrain/gen/sdf_canvas.h"

#include "base/noise.h"

#include <stdlib.h>

#define CRAG_SIZE 11.0
#define ROUGH_REACH 4.0 /* Of the depths that roughening moves. */

scree_status sketch_create(const recipe *recipe, sketch *out) {
    const uint64_t seed = hash_mix(hash_mix(0, recipe->kind), (uint64_t)recipe->values[GEN_SEED]);
    *out = (sketch){.recipe = recipe,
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
            depths[i] = -SKETCH_REACH * SKETCH_STEPS;
        }
    }
    out->road = calloc((size_t)out->width, sizeof *out->road);
    out->zones = calloc((size_t)out->width, 1);
    return out->road && out->zones ? status_ok() : status_no_memory();
}

void sketch_release(sketch *sketch) {
    for (int plane = 0; plane < PLANES; plane++) {
        free(sketch->planes[plane]);
    }
    free(sketch->road);
    free(sketch->zones);
}

rect sketch_reach(const sketch *sketch, box bounds) {
    return rect_intersect(rect_grow(box_cells(bounds, 1), SKETCH_REACH),
                          (rect){0, 0, sketch->width, sketch->height});
}

double sketch_under_road(const sketch *sketch, int x, int y) {
    const double below = sketch->road[x] - y - 0.5;
    if (fabs(below) > 2 * SKETCH_REACH) {
        return below;
    }
    const double slope =
        clamp((sketch_road(sketch, x + 1) - sketch_road(sketch, x - 1)) / 2, -1, 1);
    return below / sqrt(1 + slope * slope);
}

/* The quadratic smooth maximum, after Inigo Quilez. */
double sketch_union(double a, double b, double blend) {
    const double overlap = blend - fabs(a - b);
    return (a > b ? a : b) + (overlap > 0 ? overlap * overlap / (4 * blend) : 0);
}

static void combine(sketch *sketch, sketch_plane plane, sketch_mode mode, int x, int y,
                    double depth, double blend) {
    if (depth > -SKETCH_REACH) {
        const double sign = mode == SKETCH_ADD ? 1 : -1;
        sketch_set(sketch, plane, x, y,
                   sign * sketch_union(sign * sketch_depth(sketch, plane, x, y), depth, blend));
    }
}

void sketch_fill_under_road(sketch *sketch) {
    for (int y = 0; y < sketch->height; y++) {
        for (int x = 0; x < sketch->width; x++) {
            combine(sketch, PLANE_GROUND, SKETCH_ADD, x, y, sketch_under_road(sketch, x, y), 0);
        }
    }
}

void sketch_limb(sketch *sketch, sketch_plane plane, sketch_mode mode, joint from, joint to,
                 double blend) {
    const rect area =
        sketch_reach(sketch, box_around(from.at, to.at, fmax(from.radius, to.radius)));
    const vec along = vec_sub(to.at, from.at);
    const vec per_length = vec_scale(along, 1 / (vec_dot(along, along) + 1e-9));
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const vec offset = vec_sub((vec){x + 0.5, y + 0.5}, from.at);
            const double t = clamp(vec_dot(offset, per_length), 0, 1);
            combine(sketch, plane, mode, x, y,
                    lerp(from.radius, to.radius, t) - vec_distance(offset, vec_scale(along, t)),
                    blend);
        }
    }
}

void sketch_box(sketch *sketch, sketch_plane plane, sketch_mode mode, box shape) {
    const rect area = sketch_reach(sketch, shape);
    for (int y = area.y0; y < area.y1; y++) {
        const double upright = fmin(y + 0.5 - shape.y0, shape.y1 - y - 0.5);
        for (int x = area.x0; x < area.x1; x++) {
            const double across =
                x + 0.5 < box_centre(shape).x ? x + 0.5 - shape.x0 : shape.x1 - x - 0.5;
            combine(sketch, plane, mode, x, y, across < upright ? across : upright, 0);
        }
    }
}

void sketch_back(sketch *sketch, box bounds) {
    const rect area = sketch_reach(sketch, bounds);
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            combine(sketch, PLANE_WALL, SKETCH_ADD, x, y, sketch_depth(sketch, PLANE_GROUND, x, y),
                    0);
        }
    }
}

static double crags_at(const sketch *sketch, int x, int y) {
    const vec at = {x / CRAG_SIZE, y / CRAG_SIZE};
    const double off_road = smoothstep(2.5, 5.5, fabs(sketch->road[x] - y - 0.5));
    return off_road *
           (noise_at(sketch->seed, at) + 0.45 * noise_at(sketch->seed + 1, vec_scale(at, 2.4)));
}

void sketch_roughen(sketch *sketch, double amount) {
    for (int plane = 0; plane < PLANES; plane++) {
        for (int y = 0; y < sketch->height; y++) {
            for (int x = 0; x < sketch->width; x++) {
                const double depth =
                    *sketch_at(sketch, (sketch_plane)plane, x, y) / (double)SKETCH_STEPS;
                if (fabs(depth) < ROUGH_REACH) {
                    sketch_set(sketch, (sketch_plane)plane, x, y,
                               depth + amount * crags_at(sketch, x, y) *
                                           smoothstep(ROUGH_REACH, ROUGH_REACH / 2, fabs(depth)));
                }
            }
        }
    }
}
