#include "physics/bodies/room.h"

#include "physics/convert.h"
#include "terrain/field.h"

#include <chipmunk/chipmunk_structs.h>

#define FINEST_RING_STEP 3.0
#define RING_GROWTH (1.0 / 16)
/* A place on the same side of the ground is preferred, if there is one within this many units. */
#define SIGHT 600.0
enum { REFINEMENTS = 10, LEAST_PROBES_ACROSS = 6 };

/* Moves a spot that fits towards one that does not, until it only just fits. */
static vec refine(const room_search *search, vec blocked, vec roomy) {
    for (int i = 0; i < REFINEMENTS; i++) {
        const vec middle = vec_lerp(blocked, roomy, 0.5);
        *(search->fits(search->context, middle) ? &roomy : &blocked) = middle;
    }
    return roomy;
}

bool room_search_around(const room_search *search, vec centre, vec *found) {
    for (double radius = 0; radius < search->furthest;) {
        const double step = fmax(search->finest, radius * search->growth);
        /* Each ring is searched from the top, down both sides in turn. */
        const int half = (int)ceil(PI * radius / step);
        for (int i = 1; i <= 2 * half || i == 1; i++) {
            const int away = i % 2 ? i / 2 : -i / 2;
            const vec direction = vec_from_angle(PI / 2 + PI * away / max_int(half, 1));
            const vec spot = vec_along(centre, direction, radius);
            if (search->fits(search->context, spot)) {
                *found =
                    radius > 0 ? refine(search, vec_along(spot, direction, -step), spot) : spot;
                return true;
            }
        }
        radius += step;
    }
    return false;
}

typedef struct overlap_query {
    bool (*counts)(const void *context, const cpBody *other);
    const void *context;
    double depth; /* Only a deeper overlap than this is noted. */
    cpBody *found;
    const cpShape *own;
} overlap_query;

/* How far the middle of one shape is inside another. */
static double middle_depth(const cpShape *shape, const cpShape *other) {
    return -cpShapePointQuery(other, cpBBCenter(cpShapeGetBB(shape)), NULL);
}

static double overlap_of(const cpShape *a, const cpShape *b) {
    /* Chipmunk finds no depth at all between two shapes that coincide, and it prints a warning
     * about round ones that nearly do. */
    double depth = fmax(0, fmax(middle_depth(a, b), middle_depth(b, a)));
    if (depth <= ROOM_HARMLESS_OVERLAP) {
        const cpContactPointSet met = cpShapesCollide(a, b);
        for (int i = 0; i < met.count; i++) {
            /* The sign of the distance depends on the order of the shapes. */
            depth = fmax(depth, fabs(met.points[i].distance));
        }
    }
    return depth;
}

static void note_overlap(cpShape *shape, void *context) {
    overlap_query *query = context;
    cpBody *other = cpShapeGetBody(shape);
    if (!query->found && other != cpShapeGetBody(query->own) &&
        cpBodyGetType(other) == CP_BODY_TYPE_DYNAMIC &&
        (!query->counts || query->counts(query->context, other)) &&
        overlap_of(query->own, shape) > query->depth) {
        query->found = other;
    }
}

/* Tests one shape as if its body had moved by `offset`. */
static void query_overlaps(overlap_query *query, cpShape *shape, vec offset) {
    const cpTransform moved =
        cpTransformMult(cpTransformTranslate(to_cpv(offset)), shape->body->transform);
    query->own = shape;
    cpSpaceBBQuery(cpShapeGetSpace(shape), cpShapeUpdate(shape, moved), cpShapeGetFilter(shape),
                   note_overlap, query);
    cpShapeCacheBB(shape);
}

cpBody *room_intruder(cpBody *body, bool (*counts)(const void *context, const cpBody *other),
                      const void *context) {
    overlap_query query = {.counts = counts, .context = context, .depth = ROOM_HARMLESS_OVERLAP};
    for (cpShape *shape = body->shapeList; shape; shape = shape->next) {
        query_overlaps(&query, shape, (vec){0, 0});
    }
    return query.found;
}

/* A shape's outline in the world. A circle is taken as a polygon of many sides. */
enum { CIRCLE_SIDES = 16 };

static int corner_count(const cpShape *shape) {
    return shape->klass->type == CP_POLY_SHAPE ? cpPolyShapeGetCount(shape) : CIRCLE_SIDES;
}

static vec corner_of(const cpShape *shape, int index) {
    const cpVect local = shape->klass->type == CP_POLY_SHAPE
                             ? cpPolyShapeGetVert(shape, index % corner_count(shape))
                             : to_cpv(vec_along(from_cpv(cpCircleShapeGetOffset(shape)),
                                                vec_from_angle(2 * PI * index / CIRCLE_SIDES),
                                                cpCircleShapeGetRadius(shape)));
    return from_cpv(cpBodyLocalToWorld(shape->body, local));
}

typedef struct ground_query {
    const scree_terrain *terrain;
    box frame; /* Anything outside it counts as ground. */
    vec offset;
    double inset;
} ground_query;

static bool is_blocked(const ground_query *query, vec point) {
    point = vec_add(point, query->offset);
    return !box_contains(query->frame, point) || field_is_ground(query->terrain, point);
}

/* Probes the field over the triangles between the shape's centre and each of its sides. */
static bool meets_ground(const ground_query *query, const cpShape *shape) {
    const vec centre = from_cpv(cpBodyLocalToWorld(shape->body, shape->massInfo.cog));
    if (is_blocked(query, centre)) {
        return true;
    }
    const cpBB bounds = cpShapeGetBB(shape);
    const double spacing =
        fmin(query->terrain->texel_size / 2,
             fmax(bounds.r - bounds.l, bounds.t - bounds.b) / LEAST_PROBES_ACROSS);
    for (int i = 0; i < corner_count(shape); i++) {
        const vec a = corner_of(shape, i), b = corner_of(shape, i + 1);
        const int steps = (int)ceil(vec_distance(a, b) / spacing);
        for (int j = 0; j < steps; j++) {
            const vec spoke = vec_sub(vec_lerp(a, b, (double)j / steps), centre);
            const double length = vec_length(spoke);
            for (int k = 0; query->inset + k * spacing < length; k++) {
                const double share = 1 - (query->inset + k * spacing) / length;
                if (is_blocked(query, vec_along(centre, spoke, share))) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool body_meets_ground(const ground_query *query, const cpBody *body) {
    for (const cpShape *shape = body->shapeList; shape; shape = shape->next) {
        if (meets_ground(query, shape)) {
            return true;
        }
    }
    return false;
}

bool room_is_in_ground(const scree_terrain *terrain, cpBody *body) {
    const box everywhere = {-INFINITY, -INFINITY, INFINITY, INFINITY};
    return body_meets_ground(&(ground_query){terrain, everywhere, {0, 0}, ROOM_HARMLESS_OVERLAP},
                             body);
}

static void note_crushing(cpBody *body, cpArbiter *arbiter, void *crushed) {
    (void)body;
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    for (int i = 0; i < cpArbiterGetCount(arbiter); i++) {
        *(bool *)crushed |= cpBodyGetType(other) == CP_BODY_TYPE_DYNAMIC &&
                            -cpArbiterGetDepth(arbiter, i) > ROOM_CRUSHING_OVERLAP;
    }
}

bool room_is_crushed(cpBody *body) {
    bool crushed = false;
    cpBodyEachArbiter(body, note_crushing, &crushed);
    return crushed;
}

typedef struct moving {
    const scree_terrain *terrain;
    cpBody *const *parts;
    int count;
    bool in_sight; /* Whether the way to the place must be through the air. */
} moving;

static bool fits_at(const void *context, vec offset) {
    const moving *job = context;
    const ground_query ground = {job->terrain, terrain_bounds(job->terrain), offset, 0};
    const vec from = body_pose(job->parts[0]).position;
    if (!box_contains(ground.frame, vec_add(from, offset))) {
        return false;
    }
    overlap_query bodies = {0};
    for (int i = 0; i < job->count; i++) {
        for (cpShape *shape = job->parts[i]->shapeList; shape; shape = shape->next) {
            query_overlaps(&bodies, shape, offset);
            if (bodies.found) {
                return false;
            }
        }
    }
    for (int i = 0; i < job->count; i++) {
        if (body_meets_ground(&ground, job->parts[i])) {
            return false;
        }
    }
    return !job->in_sight || !field_raycast(job->terrain, from, vec_add(from, offset)).hit;
}

bool room_move_clear(const scree_terrain *terrain, cpBody *const *parts, int count,
                     double furthest) {
    moving job = {terrain, parts, count, true};
    room_search search = {fits_at, &job, fmin(furthest, SIGHT), FINEST_RING_STEP, RING_GROWTH};
    vec offset = {0, 0};
    bool found = !field_is_ground(terrain, body_pose(parts[0]).position) &&
                 room_search_around(&search, (vec){0, 0}, &offset);
    if (!found) {
        job.in_sight = false;
        search.furthest = fmin(furthest, vec_length(box_corner(terrain_bounds(terrain), 2)));
        found = room_search_around(&search, (vec){0, 0}, &offset);
    }
    for (int i = 0; found && i < count; i++) {
        room_shift(parts[i], offset);
    }
    return found;
}

void room_shift(cpBody *body, vec offset) {
    /* A step of zero seconds discards any push out of an overlap that the solver has left
     * pending. */
    cpBodyUpdatePosition(body, 0);
    cpBodySetPosition(body, cpvadd(cpBodyGetPosition(body), to_cpv(offset)));
    cpSpaceReindexShapesForBody(cpBodyGetSpace(body), body);
}
