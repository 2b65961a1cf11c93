#include "physics/bodies/debris.h"

#include "physics/bodies/impulses.h"
#include "physics/chipmunk_memory.h"
#include "physics/convex_parts.h"

#include <stdlib.h>

#define CRATE_MASS 0.2
#define BALL_MASS 0.1
#define FRICTION 0.8
#define BALL_BOUNCE 0.65
#define ROCK_AREA_PER_MASS 7000.0
#define LEAST_ROCK_MASS 0.15
#define MOST_ROCK_MASS 6.0 /* A heavier rock would press the buggy through the ground. */
/* How far a polygon may stick out past the ground that it stands for. A large rock gets more
 * leeway, or it would be made of hundreds of them. */
#define LEAST_BULGE_TEXELS 0.15
#define MOST_BULGE_TEXELS 0.75
#define MOST_BULGE_UNITS 8.0
#define BULGE_PER_SIDE 0.003
#define HULL_TOLERANCE_BULGES 0.2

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

typedef struct new_rock {
    debris *debris;
    ground_weight weight;
} new_rock;

static scree_status add_polygon(void *context, const cpVect *corners, int count) {
    const new_rock *rock = context;
    if (!chipmunk_has_memory(rock->debris->shapes.count + 1)) {
        return status_no_memory();
    }
    /* The polygon has no radius, because Chipmunk 7.0.3 gets the sign of one wrong against
     * circles. */
    const cpTransform centred = cpTransformTranslate(cpvneg(to_cpv(rock->weight.centre)));
    return add_shape(rock->debris, cpPolyShapeNew(rock->debris->body, count, corners, centred, 0));
}

scree_status debris_make_rock(const scree_terrain *shape, debris *out, vec *centre) {
    TRY(make_body(out, 1, 1));
    new_rock rock = {.debris = out};
    const double most =
        clamp(MOST_BULGE_UNITS / shape->texel_size, LEAST_BULGE_TEXELS, MOST_BULGE_TEXELS);
    const double bulge = clamp(BULGE_PER_SIDE * (shape->density->width + shape->density->height),
                               LEAST_BULGE_TEXELS, most);
    const convex_def def = {shape, bulge, HULL_TOLERANCE_BULGES * bulge, add_polygon, &rock};
    TRY(convex_parts_visit(&def, &rock.weight));
    const double mass =
        clamp(rock.weight.area / ROCK_AREA_PER_MASS, LEAST_ROCK_MASS, MOST_ROCK_MASS);
    cpBodySetMass(out->body, mass);
    cpBodySetMoment(out->body, mass * rock.weight.moment_per_mass);
    *centre = rock.weight.centre;
    return status_ok();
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

static void note_footing(cpBody *body, cpArbiter *arbiter, void *context) {
    debris_footing *footing = context;
    CP_ARBITER_GET_BODIES(arbiter, own, other);
    const double push = cpvlength(cpArbiterTotalImpulse(arbiter));
    if (cpBodyGetMass(other) >= cpBodyGetMass(body) / 2 && cpArbiterGetCount(arbiter) > 0 &&
        (!footing->touching || push > footing->push)) {
        *footing = (debris_footing){true, from_cpv(cpArbiterGetPointA(arbiter, 0)), push};
    }
}

debris_footing debris_find_footing(const debris *debris) {
    debris_footing footing = {0};
    cpBodyEachArbiter(debris->body, note_footing, &footing);
    return footing;
}
