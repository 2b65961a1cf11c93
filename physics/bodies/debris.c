#include "physics/bodies/debris.h"

#include "physics/bodies/impulses.h"
#include "physics/chipmunk_memory.h"
#include "physics/contour.h"
#include "terrain/field.h"

#include <stdlib.h>

#define CRATE_MASS 0.2
#define BALL_MASS 0.1
#define FRICTION 0.8
#define BALL_BOUNCE 0.65
#define ROCK_AREA_PER_MASS 7000.0
#define LEAST_ROCK_MASS 0.15
#define MOST_ROCK_MASS 6.0 /* A heavier rock would press the buggy through the ground. */
/* How far a polygon may stick out past the ground that it stands for. */
#define MOST_BULGE_TEXELS 0.15
#define HULL_TOLERANCE_TEXELS 0.03

static scree_status add_shape(debris *debris, cpShape *shape) {
    cpShapeSetFriction(shape, FRICTION);
    if (!ARRAY_PUSH(debris->shapes, shape)) { /* NOLINT(bugprone-sizeof-expression) */
        cpShapeFree(shape);
        return status_no_memory();
    }
    return status_ok();
}

static scree_status make_body(debris *out, double mass, double moment) {
    cpBody *body = chipmunk_has_memory(1) ? cpBodyAlloc() : NULL;
    *out = (debris){.body = body ? cpBodyInit(body, mass, moment) : NULL};
    return body ? status_ok() : status_no_memory();
}

scree_status debris_make_crate(debris *out) {
    const double side = DEBRIS_CRATE_SIDE;
    TRY(make_body(out, CRATE_MASS, cpMomentForBox(CRATE_MASS, side, side)));
    return add_shape(out, cpBoxShapeNew(out->body, side, side, 0));
}

scree_status debris_make_ball(debris *out) {
    const double radius = DEBRIS_BALL_RADIUS;
    TRY(make_body(out, BALL_MASS, cpMomentForCircle(BALL_MASS, 0, radius, cpvzero)));
    cpShape *shape = cpCircleShapeNew(out->body, radius, cpvzero);
    cpShapeSetElasticity(shape, BALL_BOUNCE);
    cpBodySetVelocityUpdateFunc(out->body, impulses_update_bouncing);
    return add_shape(out, shape);
}

/* Chipmunk's own convex decomposition aborts on a shape with holes. So the rock's bounding box is
 * halved again and again, until the convex hull of the ground in each box fits that ground
 * closely. */
typedef struct carving {
    const scree_terrain *shape;
    contour_list outline;
    ARRAY(cpVect) hull;
    ARRAY(box) waiting;
    vec centre;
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

static void find_hull(carving *job, box area) {
    cpVect *points = job->hull.items;
    int count = 0;
    for (int i = 0; i < job->outline.count; i++) {
        contour_segment each = job->outline.items[i];
        if (clip(area, &each.a, &each.b)) {
            points[count++] = to_cpv(each.a);
            points[count++] = to_cpv(each.b);
        }
    }
    for (int i = 0; i < 4; i++) {
        points[count] = to_cpv(box_corner(area, i));
        count += field_is_ground(job->shape, box_corner(area, i));
    }
    job->hull.count = count < 3 ? 0
                                : cpConvexHull(count, points, points, NULL,
                                               HULL_TOLERANCE_TEXELS * job->shape->texel_size);
}

static bool hull_hugs_ground(const carving *job) {
    const double size = job->shape->texel_size;
    for (int i = 0; i < job->hull.count; i++) {
        const vec a = from_cpv(job->hull.items[i]);
        const vec b = from_cpv(job->hull.items[(i + 1) % job->hull.count]);
        const vec inward = vec_perp(vec_unit(vec_sub(b, a), (vec){1, 0}));
        const int steps = (int)ceil(2 * vec_distance(a, b) / size);
        for (int j = 1; j < steps; j++) {
            const vec point = vec_lerp(a, b, (double)j / steps);
            if (!field_is_ground(job->shape, vec_along(point, inward, MOST_BULGE_TEXELS * size))) {
                return false;
            }
        }
    }
    return true;
}

static scree_status carve_box(carving *job, box area, debris *out) {
    const double size = job->shape->texel_size;
    const vec middle = box_centre(area);
    const bool wide = area.x1 - area.x0 > area.y1 - area.y0;
    find_hull(job, area);
    if (fmax(area.x1 - area.x0, area.y1 - area.y0) > size && !hull_hugs_ground(job)) {
        box first = area;
        *(wide ? &first.x1 : &first.y1) = *(wide ? &area.x0 : &area.y0) =
            wide ? middle.x : middle.y;
        return ARRAY_PUSH(job->waiting, first) && ARRAY_PUSH(job->waiting, area)
                   ? status_ok()
                   : status_no_memory();
    }
    if (job->hull.count < 3 ||
        cpAreaForPoly(job->hull.count, job->hull.items, 0) < size * size / 64) {
        return status_ok();
    }
    if (!chipmunk_has_memory(out->shapes.count + 1)) {
        return status_no_memory();
    }
    /* The polygon has no radius, because Chipmunk 7.0.3 gets the sign of one wrong against
     * circles. */
    return add_shape(out, cpPolyShapeNew(out->body, job->hull.count, job->hull.items,
                                         cpTransformTranslate(cpvneg(to_cpv(job->centre))), 0));
}

/* Finds the rock's mass, centre and moment of inertia from its outline, by Green's theorem. */
static void weigh(carving *job, cpBody *body) {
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
    job->centre = vec_scale(first_moment, 1 / area);
    const double mass = clamp(area / ROCK_AREA_PER_MASS, LEAST_ROCK_MASS, MOST_ROCK_MASS);
    cpBodySetMass(body, mass);
    cpBodySetMoment(body, mass * fmax(1, second_moment / area - vec_dot(job->centre, job->centre)));
}

static scree_status carve(carving *job, debris *out) {
    const rect tiles = contour_tiles(job->shape, terrain_bounds(job->shape));
    for (int i = 0; i < tiles.x1 * tiles.y1; i++) {
        TRY(contour_trace(job->shape, i % tiles.x1, i / tiles.x1, &job->outline));
    }
    weigh(job, out->body);
    if (!ARRAY_RESERVE(job->hull, 2 * job->outline.count + 5) ||
        !ARRAY_PUSH(job->waiting, terrain_bounds(job->shape))) {
        return status_no_memory();
    }
    while (job->waiting.count > 0) {
        TRY(carve_box(job, job->waiting.items[--job->waiting.count], out));
    }
    return status_ok();
}

scree_status debris_make_rock(const scree_terrain *shape, debris *out, vec *centre) {
    TRY(make_body(out, 1, 1));
    carving job = {.shape = shape};
    const scree_status status = carve(&job, out);
    *centre = job.centre;
    free(job.outline.items);
    free(job.hull.items);
    free(job.waiting.items);
    return status;
}

void debris_enter(debris *debris, cpSpace *space) {
    if (!cpBodyGetSpace(debris->body)) {
        cpSpaceAddBody(space, debris->body);
        for (int i = 0; i < debris->shapes.count; i++) {
            cpSpaceAddShape(space, debris->shapes.items[i]);
        }
    }
}

void debris_leave(debris *debris) {
    cpSpace *space = debris->body ? cpBodyGetSpace(debris->body) : NULL;
    if (space) {
        for (int i = 0; i < debris->shapes.count; i++) {
            cpSpaceRemoveShape(space, debris->shapes.items[i]);
        }
        cpSpaceRemoveBody(space, debris->body);
    }
}

void debris_release(debris *released) {
    debris_leave(released);
    for (int i = 0; i < released->shapes.count; i++) {
        cpShapeFree(released->shapes.items[i]);
    }
    cpBodyFree(released->body);
    free(released->shapes.items);
    *released = (debris){0};
}

static void note_ground(cpBody *body, cpArbiter *arbiter, void *context) {
    (void)body;
    debris_contact *contact = context;
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    if (cpBodyGetType(other) == CP_BODY_TYPE_STATIC) {
        contact->touching = true;
        for (int i = 0; i < cpArbiterGetCount(arbiter); i++) {
            contact->overlap = fmax(contact->overlap, -cpArbiterGetDepth(arbiter, i));
        }
    }
}

debris_contact debris_ground_contact(const debris *debris) {
    debris_contact contact = {0};
    cpBodyEachArbiter(debris->body, note_ground, &contact);
    return contact;
}
