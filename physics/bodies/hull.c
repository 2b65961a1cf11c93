#include "physics/bodies/hull.h"

#include "base/array.h"
#include "physics/chipmunk_memory.h"
#include "physics/convert.h"

#include <stdlib.h>

#define TOLERANCE_UNITS 0.5
#define SAMPLE_SPACING_UNITS 0.5

typedef struct sprite {
    const uint8_t *rgba;
    int width, height;
    double pixels_per_unit;
    ARRAY(cpVect) outline; /* Its points are in no order. */
    bool out_of_memory;
} sprite;

static cpFloat read_alpha(cpVect point, void *context) {
    const sprite *traced = context;
    const int x = floor_int(traced->width / 2.0 + point.x * traced->pixels_per_unit);
    const int y = floor_int(traced->height / 2.0 - point.y * traced->pixels_per_unit);
    const bool inside = x >= 0 && y >= 0 && x < traced->width && y < traced->height;
    return inside ? traced->rgba[(y * traced->width + x) * 4 + 3] : 0;
}

static void collect_segment(cpVect a, cpVect b, void *context) {
    (void)b;
    sprite *traced = context;
    traced->out_of_memory |= !ARRAY_PUSH(traced->outline, a);
}

scree_status hull_trace(const uint8_t *rgba, int width, int height, double width_units, hull *out) {
    sprite traced = {
        .rgba = rgba, .width = width, .height = height, .pixels_per_unit = width / width_units};
    /* One unit of air all round closes the outline of a sprite that touches its border. */
    const cpBB area =
        cpBBNewForExtents(cpvzero, width_units / 2 + 1, height / traced.pixels_per_unit / 2 + 1);
    if (!chipmunk_march(&(march_def){area, (int)((area.r - area.l) / SAMPLE_SPACING_UNITS),
                                     (int)((area.t - area.b) / SAMPLE_SPACING_UNITS), 127.5,
                                     read_alpha, collect_segment, &traced}) ||
        traced.out_of_memory) {
        free(traced.outline.items);
        return status_no_memory();
    }
    cpVect *points = traced.outline.items;
    const int count =
        points ? cpConvexHull(traced.outline.count, points, points, NULL, TOLERANCE_UNITS) : 0;
    const bool usable = count >= 3 && count <= HULL_MAX_POINTS;
    for (out->count = 0; usable && out->count < count; out->count++) {
        out->points[out->count] = from_cpv(points[out->count]);
    }
    free(points);
    return usable ? status_ok()
                  : status_fail(SCREE_BAD_DATA, "the sprite's hull has %d corners; 3 to %d work",
                                count, HULL_MAX_POINTS);
}

bool hull_contains(const hull *outline, vec point) {
    for (int i = 0; i < outline->count; i++) {
        const vec a = outline->points[i];
        const vec edge = vec_sub(outline->points[(i + 1) % outline->count], a);
        if (vec_dot(vec_perp(edge), vec_sub(point, a)) < 0) {
            return false;
        }
    }
    return true;
}
