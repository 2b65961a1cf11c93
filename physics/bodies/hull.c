#include "physics/bodies/hull.h"

#include "physics/convert.h"

#include <chipmunk/cpMarch.h>
#include <chipmunk/cpPolyline.h>

#define TOLERANCE_UNITS 0.5
#define SAMPLE_SPACING_UNITS 0.5

typedef struct sprite {
    const uint8_t *rgba;
    int width, height;
    double pixels_per_unit;
} sprite;

static cpFloat read_alpha(cpVect point, void *context) {
    const sprite *traced = context;
    const int x = floor_int(traced->width / 2.0 + point.x * traced->pixels_per_unit);
    const int y = floor_int(traced->height / 2.0 - point.y * traced->pixels_per_unit);
    const bool inside = x >= 0 && y >= 0 && x < traced->width && y < traced->height;
    return inside ? traced->rgba[(y * traced->width + x) * 4 + 3] : 0;
}

static void collect_segment(cpVect a, cpVect b, void *lines) {
    cpPolylineSetCollectSegment(a, b, lines);
}

scree_status hull_trace(const uint8_t *rgba, int width, int height, double width_units, hull *out) {
    sprite traced = {rgba, width, height, width / width_units};
    /* One unit of air all round closes the outline of a sprite that touches its border. */
    const cpBB area =
        cpBBNewForExtents(cpvzero, width_units / 2 + 1, height / traced.pixels_per_unit / 2 + 1);
    cpPolylineSet *lines = cpPolylineSetNew();
    cpMarchSoft(area, (unsigned long)((area.r - area.l) / SAMPLE_SPACING_UNITS),
                (unsigned long)((area.t - area.b) / SAMPLE_SPACING_UNITS), 127.5, collect_segment,
                lines, read_alpha, &traced);

    cpPolyline *longest = NULL;
    for (int i = 0; i < lines->count; i++) {
        longest = !longest || lines->lines[i]->count > longest->count ? lines->lines[i] : longest;
    }
    cpPolyline *convex = longest ? cpPolylineToConvexHull(longest, TOLERANCE_UNITS) : NULL;
    const int count = convex ? convex->count - 1 : 0; /* The last point repeats the first. */
    const bool usable = count >= 3 && count <= HULL_MAX_POINTS;
    for (out->count = 0; usable && out->count < count; out->count++) {
        out->points[out->count] = from_cpv(convex->verts[out->count]);
    }
    cpPolylineFree(convex);
    cpPolylineSetFree(lines, cpTrue);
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
