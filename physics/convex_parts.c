#include "physics/convex_parts.h"

#include "physics/contour.h"
#include "terrain/field.h"

#include <stdlib.h>

/* A box that is still to be carved. Only the segments from `first` up to `end` can cross it. */
typedef struct block {
    box area;
    int first, end;
} block;

typedef struct carving {
    const convex_def *def;
    /* The whole outline, and after it the parts that cross ever smaller boxes. */
    contour_list outline;
    ARRAY(cpVect) hull;
    ARRAY(block) waiting;
} carving;

/* Clips a segment to a box, by Liang and Barsky's method. Returns false if it misses the box. */
static bool clip(box area, vec *a, vec *b) {
    const vec along = vec_sub(*b, *a);
    const double outward[] = {-along.x, along.x, -along.y, along.y};
    const double room[] = {a->x - area.x0, area.x1 - a->x, a->y - area.y0, area.y1 - a->y};
    double enter = 0;
    double leave = 1;
    for (int i = 0; i < 4; i++) {
        if (outward[i] < 0) {
            enter = fmax(enter, room[i] / outward[i]);
        } else {
            leave = fmin(leave, outward[i] > 0 ? room[i] / outward[i] : copysign(1, room[i]));
        }
    }
    *b = vec_along(*a, along, leave);
    *a = vec_along(*a, along, enter);
    return enter <= leave;
}

/* Also appends the segments that cross the box to the outline, which must have room for them. */
static void find_hull(carving *job, block within) {
    const box area = within.area;
    cpVect *points = job->hull.items;
    int count = 0;
    for (int i = within.first; i < within.end; i++) {
        contour_segment each = job->outline.items[i];
        if (clip(area, &each.a, &each.b)) {
            job->outline.items[job->outline.count++] = job->outline.items[i];
            points[count++] = to_cpv(each.a);
            points[count++] = to_cpv(each.b);
        }
    }
    for (int i = 0; i < 4; i++) {
        points[count] = to_cpv(box_corner(area, i));
        count += field_is_ground(job->def->shape, box_corner(area, i));
    }
    job->hull.count =
        count < 3 ? 0
                  : cpConvexHull(count, points, points, NULL,
                                 job->def->hull_tolerance_texels * job->def->shape->texel_size);
}

static bool hull_hugs_ground(const carving *job) {
    const double size = job->def->shape->texel_size;
    for (int i = 0; i < job->hull.count; i++) {
        const vec a = from_cpv(job->hull.items[i]);
        const vec b = from_cpv(job->hull.items[(i + 1) % job->hull.count]);
        const vec inward = vec_perp(vec_unit(vec_sub(b, a), (vec){1, 0}));
        const int steps = (int)ceil(2 * vec_distance(a, b) / size);
        for (int j = 1; j < steps; j++) {
            const vec point = vec_lerp(a, b, (double)j / steps);
            if (!field_is_ground(job->def->shape,
                                 vec_along(point, inward, job->def->most_bulge_texels * size))) {
                return false;
            }
        }
    }
    return true;
}

static scree_status carve_box(carving *job, block whole) {
    box area = whole.area;
    const double size = job->def->shape->texel_size;
    const vec middle = box_centre(area);
    const bool wide = area.x1 - area.x0 > area.y1 - area.y0;
    job->outline.count = whole.end;
    if (!ARRAY_RESERVE(job->outline, 2 * whole.end - whole.first)) {
        return status_no_memory();
    }
    find_hull(job, whole);
    if (fmax(area.x1 - area.x0, area.y1 - area.y0) > size && !hull_hugs_ground(job)) {
        box first = area;
        *(wide ? &first.x1 : &first.y1) = *(wide ? &area.x0 : &area.y0) =
            wide ? middle.x : middle.y;
        return ARRAY_PUSH(job->waiting, (block){first, whole.end, job->outline.count}) &&
                       ARRAY_PUSH(job->waiting, (block){area, whole.end, job->outline.count})
                   ? status_ok()
                   : status_no_memory();
    }
    if (job->hull.count < 3 ||
        cpAreaForPoly(job->hull.count, job->hull.items, 0) < size * size * CONVEX_LEAST_AREA) {
        return status_ok();
    }
    return job->def->visit(job->def->context, job->hull.items, job->hull.count);
}

/* Finds the ground's area, centre and moment of inertia from its outline, by Green's theorem. */
static ground_weight weigh(const carving *job) {
    double area = 0;
    double second_moment = 0;
    vec first_moment = {0, 0};
    for (int i = 0; i < job->outline.count; i++) {
        const vec a = job->outline.items[i].a;
        const vec b = job->outline.items[i].b;
        const double wedge = vec_dot(vec_perp(a), b) / 2;
        area += wedge;
        first_moment = vec_along(first_moment, vec_add(a, b), wedge / 3);
        second_moment += wedge * (vec_dot(a, a) + vec_dot(a, b) + vec_dot(b, b)) / 6;
    }
    area = fmax(area, 1);
    const vec centre = vec_scale(first_moment, 1 / area);
    return (ground_weight){area, centre, fmax(1, second_moment / area - vec_dot(centre, centre))};
}

static scree_status carve(carving *job, ground_weight *weight) {
    const rect tiles = contour_tiles(job->def->shape, terrain_bounds(job->def->shape));
    for (int i = 0; i < tiles.x1 * tiles.y1; i++) {
        TRY(contour_trace(job->def->shape, i % tiles.x1, i / tiles.x1, &job->outline));
    }
    *weight = weigh(job);
    if (!ARRAY_RESERVE(job->hull, 2 * job->outline.count + 5) ||
        !ARRAY_PUSH(job->waiting,
                    (block){terrain_bounds(job->def->shape), 0, job->outline.count})) {
        return status_no_memory();
    }
    while (job->waiting.count > 0) {
        TRY(carve_box(job, job->waiting.items[--job->waiting.count]));
    }
    return status_ok();
}

scree_status convex_parts_visit(const convex_def *def, ground_weight *weight) {
    carving job = {.def = def};
    const scree_status status = carve(&job, weight);
    free(job.outline.items);
    free(job.hull.items);
    free(job.waiting.items);
    return status;
}
