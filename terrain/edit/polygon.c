#include "terrain/edit/polygon.h"

#include "base/array.h"
#include "base/noise.h"

#include <stdlib.h>

#define REACH_TEXELS 4.0 /* No edit looks further from an outline than this. */
#define DEPTH_STEPS 4096 /* A depth is a whole number, with this many steps to a texel. */
#define CRAG_TEXELS 7.0  /* The width of the large bumps, and of the small ones on them. */
#define CHIP_TEXELS 2.7
#define CHIP_SHARE 0.55
#define FLOOR_SHARE 0.12  /* The share of the roughness that a floor gets. */
#define MOST_PIECES 65536 /* A longer outline than this many texels is cut into longer pieces. */

typedef ARRAY(vec) ring;

struct polygon {
    double texel_size;
    rect area; /* The texels that have a depth. */
    int16_t *depths;
};

/* Adds a quadratic Bezier curve, without its last point, in pieces no longer than `step`. */
static bool add_curve(ring *points, vec from, vec pull, vec to, double step) {
    const int pieces = (int)ceil((vec_distance(from, pull) + vec_distance(pull, to)) / step);
    for (int i = 0; i < pieces; i++) {
        const double t = (double)i / pieces;
        if (!ARRAY_PUSH(*points, vec_lerp(vec_lerp(from, pull, t), vec_lerp(pull, to, t), t))) {
            return false;
        }
    }
    return true;
}

/* Returns where a corner's curve meets the edge that runs to another point. */
static vec shoulder(polygon_corner corner, vec other) {
    const double reach = fmin(corner.rounding, vec_distance(corner.at, other) / 2);
    return vec_along(corner.at, vec_unit(vec_sub(other, corner.at), (vec){0, 0}), reach);
}

static bool round_corners(const polygon_def *def, double texel_size, ring *points) {
    const polygon_corner *corners = def->corners;
    double length = 0;
    for (int i = 0; i < def->count; i++) {
        length += vec_distance(corners[i].at, corners[(i + 1) % def->count].at);
    }
    const double step = fmax(texel_size / 2, length / MOST_PIECES);
    for (int i = 0; i < def->count; i++) {
        const polygon_corner own = corners[i], next = corners[(i + 1) % def->count];
        const vec enters = shoulder(own, corners[floor_mod(i - 1, def->count)].at);
        const vec leaves = shoulder(own, next.at), arrives = shoulder(next, own.at);
        if (!add_curve(points, enters, own.at, leaves, step) ||
            !add_curve(points, leaves, vec_lerp(leaves, arrives, 0.5), arrives, step)) {
            return false;
        }
    }
    return true;
}

static void roughen(const polygon_def *def, double texel_size, ring *points) {
    vec *at = points->items;
    double twice_area = 0;
    for (int i = 0; i < points->count; i++) {
        twice_area += vec_dot(vec_perp(at[i]), at[(i + 1) % points->count]);
    }
    const double towards_air = (twice_area > 0) == def->is_hole ? 1 : -1;
    const vec first = at[0];
    vec before = at[points->count - 1];
    for (int i = 0; i < points->count; i++) {
        const vec here = at[i], after = i + 1 < points->count ? at[i + 1] : first;
        const vec normal =
            vec_scale(vec_perp(vec_unit(vec_sub(after, before), (vec){0, 0})), towards_air);
        const double share = lerp(1, FLOOR_SHARE, smoothstep(0.5, 0.8, normal.y));
        const double bump =
            noise_at(def->seed, vec_scale(here, 1 / (CRAG_TEXELS * texel_size))) +
            CHIP_SHARE * noise_at(~def->seed, vec_scale(here, 1 / (CHIP_TEXELS * texel_size)));
        at[i] = vec_along(here, normal, def->roughness * share * bump);
        before = here;
    }
}

static int16_t *depth_of(const polygon *shape, int x, int y) {
    return &shape->depths[rect_index(shape->area, x, y)];
}

/* Brings the texels near one piece of the outline no further than that piece. It is in texels. */
static void measure_piece(polygon *shape, vec from, vec to) {
    const rect near = rect_intersect(box_cells(box_around(from, to, REACH_TEXELS), 1), shape->area);
    for (int y = near.y0; y < near.y1; y++) {
        for (int x = near.x0; x < near.x1; x++) {
            const double away = segment_distance((vec){x + 0.5, y + 0.5}, from, to);
            int16_t *depth = depth_of(shape, x, y);
            *depth = (int16_t)fmin(*depth, 1 + away * DEPTH_STEPS);
        }
    }
}

/* In each row that a piece crosses, negates the first texel after the crossing. */
static void mark_crossings(polygon *shape, vec from, vec to) {
    const rect area = shape->area;
    const int first = (int)clamp(ceil(fmin(from.y, to.y) - 0.5), area.y0, area.y1);
    const int end = (int)clamp(ceil(fmax(from.y, to.y) - 0.5), area.y0, area.y1);
    for (int y = first; y < end; y++) {
        const double crossing = lerp(from.x, to.x, (y + 0.5 - from.y) / (to.y - from.y));
        const int x = (int)clamp(ceil(crossing - 0.5), area.x0, area.x1);
        if (x < area.x1) {
            *depth_of(shape, x, y) *= -1;
        }
    }
}

/* Turns those marks into the sign of every depth. */
static void tell_inside_from_outside(polygon *shape) {
    for (int y = shape->area.y0; y < shape->area.y1; y++) {
        bool inside = false;
        for (int x = shape->area.x0; x < shape->area.x1; x++) {
            int16_t *depth = depth_of(shape, x, y);
            inside ^= *depth < 0;
            *depth = (int16_t)(inside ? abs(*depth) : -abs(*depth));
        }
    }
}

static scree_status measure(polygon *shape, const ring *points, rect map) {
    vec *at = points->items;
    for (int i = 0; i < points->count; i++) {
        at[i] = vec_scale(at[i], 1 / shape->texel_size);
        const rect near = box_cells(box_around(at[i], at[i], REACH_TEXELS), 1);
        shape->area = i == 0 ? near : rect_union(shape->area, near);
    }
    shape->area = rect_intersect(shape->area, map);
    shape->area = rect_empty(shape->area) ? (rect){0} : shape->area;
    const size_t count = rect_area(shape->area);
    shape->depths = calloc(count + 1, sizeof *shape->depths);
    if (!shape->depths) {
        return status_no_memory();
    }
    for (size_t i = 0; i < count; i++) {
        shape->depths[i] = (int16_t)(REACH_TEXELS * DEPTH_STEPS);
    }
    for (int i = 0; i < points->count; i++) {
        measure_piece(shape, at[i], at[(i + 1) % points->count]);
    }
    for (int i = 0; i < points->count; i++) {
        mark_crossings(shape, at[i], at[(i + 1) % points->count]);
    }
    tell_inside_from_outside(shape);
    return status_ok();
}

scree_status polygon_create(const scree_terrain *terrain, const polygon_def *def, polygon **made) {
    polygon *shape = *made = calloc(1, sizeof *shape);
    if (!shape) {
        return status_no_memory();
    }
    shape->texel_size = terrain->texel_size;
    ring points = {0};
    scree_status status =
        round_corners(def, terrain->texel_size, &points) ? status_ok() : status_no_memory();
    if (!status.code && points.count > 0) {
        roughen(def, terrain->texel_size, &points);
        status = measure(shape, &points, grid_bounds(terrain->density));
    }
    free(points.items);
    return status;
}

void polygon_destroy(polygon *destroyed) {
    if (destroyed) {
        free(destroyed->depths);
        free(destroyed);
    }
}

/* A mask may be finer than the ground, so this interpolates between the texels. */
static double depth_at(const void *context, vec point) {
    const polygon *shape = context;
    const rect area = shape->area;
    if (rect_empty(area)) {
        return -REACH_TEXELS * shape->texel_size;
    }
    const vec at = vec_sub(vec_scale(point, 1 / shape->texel_size), (vec){0.5, 0.5});
    double corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = *depth_of(shape, clamp_int(floor_int(at.x) + i % 2, area.x0, area.x1 - 1),
                               clamp_int(floor_int(at.y) + i / 2, area.y0, area.y1 - 1));
    }
    return lerp(lerp(corners[0], corners[1], fraction(at.x)),
                lerp(corners[2], corners[3], fraction(at.x)), fraction(at.y)) *
           shape->texel_size / DEPTH_STEPS;
}

figure polygon_figure(const polygon *source) {
    const double size = source->texel_size;
    const rect area = source->area;
    return (figure){{area.x0 * size, area.y0 * size, area.x1 * size, area.y1 * size},
                    REACH_TEXELS * size,
                    depth_at,
                    .context = source};
}
