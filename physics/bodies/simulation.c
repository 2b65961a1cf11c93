#include "physics/bodies/simulation.h"

#include "base/os/silence_stream.h"
#include "physics/bodies/impulses.h"
#include "physics/chipmunk_memory.h"
#include "physics/convert.h"

#include <stdlib.h>

#define MAX_TRAVEL 4.0 /* The furthest that a body may move in one substep, in world units. */
#define MAX_SPIN 300.0 /* Radians per second. */
#define GROUND_FRICTION 1.0
#define WALL_FRICTION 0.6
#define WALL_RADIUS 1000.0
/* The share of an overlap that remains after a sixtieth of a second of pushing apart. */
#define OVERLAP_LEFT_PER_FRAME 0.6
#define SLEEP_SPEED 6.0
#define SLEEP_SECONDS 0.8

enum {
    SOLVER_ITERATIONS = 20,
    /* Bodies move less in this many substeps than the collider's margin allows for. */
    SUBSTEPS_PER_UPDATE = 2,
    SPACE_AS_SHAPES = 1024, /* A new space takes no more memory than this many shapes. */
};

/* Debug builds of Chipmunk, which include Debian's, print a greeting to standard output when the
 * first space is made. */
static cpSpace *new_space_quietly(void) {
    const int saved = silence_stream_begin(stdout);
    cpSpace *space = cpSpaceNew();
    silence_stream_end(stdout, saved);
    return space;
}

/* The frame is four thick capsules just outside the map. Unlike the terrain's outline, they are
 * solid all through. */
static void add_walls(simulation *simulation, box frame) {
    const box line = box_grow(frame, WALL_RADIUS);
    for (int i = 0; i < SIMULATION_WALLS; i++) {
        cpShape *wall =
            cpSegmentShapeNew(cpSpaceGetStaticBody(simulation->space), to_cpv(box_corner(line, i)),
                              to_cpv(box_corner(line, i + 1)), WALL_RADIUS);
        cpShapeSetFriction(wall, i == 0 ? GROUND_FRICTION : WALL_FRICTION);
        simulation->walls[i] = cpSpaceAddShape(simulation->space, wall);
    }
}

/* Friction is looked up at each contact, so painting never has to retrace a tile. */
static cpBool apply_material(cpArbiter *arbiter, cpSpace *space, cpDataPointer terrain) {
    CP_ARBITER_GET_BODIES(arbiter, a, b);
    const cpBody *ground = cpSpaceGetStaticBody(space);
    if ((a == ground || b == ground) && cpArbiterGetCount(arbiter) > 0) {
        const surface under = terrain_surface_at(terrain, from_cpv(cpArbiterGetPointA(arbiter, 0)));
        cpArbiterSetFriction(arbiter, cpArbiterGetFriction(arbiter) * under.friction);
    }
    impulses_prepare_contact(arbiter, space);
    return cpTrue;
}

scree_status simulation_create(const scree_terrain *terrain, simulation **made) {
    simulation *fresh = calloc(1, sizeof *fresh);
    if (!fresh || !chipmunk_has_memory(SPACE_AS_SHAPES)) {
        free(fresh);
        return status_no_memory();
    }
    fresh->terrain = terrain;
    fresh->space = new_space_quietly();
    cpSpaceSetGravity(fresh->space, cpv(0, -WORLD_GRAVITY));
    cpSpaceSetIterations(fresh->space, SOLVER_ITERATIONS);
    cpSpaceSetCollisionBias(fresh->space, pow(OVERLAP_LEFT_PER_FRAME, 60));
    cpSpaceSetIdleSpeedThreshold(fresh->space, SLEEP_SPEED);
    cpSpaceSetSleepTimeThreshold(fresh->space, SLEEP_SECONDS);
    add_walls(fresh, terrain_bounds(terrain));
    cpCollisionHandler *contacts = cpSpaceAddDefaultCollisionHandler(fresh->space);
    contacts->preSolveFunc = apply_material;
    contacts->userData = (void *)terrain;

    scree_collider_def def = scree_collider_def_default();
    def.terrain = terrain;
    def.space = fresh->space;
    def.friction = GROUND_FRICTION;
    const scree_status status = collider_create(&def, false, &fresh->collider);
    if (status.code) {
        simulation_destroy(fresh);
        return status;
    }
    *made = fresh;
    return status;
}

void simulation_destroy(simulation *simulation) {
    if (!simulation) {
        return;
    }
    collider_destroy(simulation->collider);
    for (int i = 0; i < SIMULATION_WALLS; i++) {
        cpSpaceRemoveShape(simulation->space, simulation->walls[i]);
        cpShapeFree(simulation->walls[i]);
    }
    cpSpaceFree(simulation->space);
    free(simulation);
}

/* Clamps a body's motion, and raises `fastest` to the speed of its fastest edge. */
static void limit_speed(cpBody *body, void *fastest) {
    if (cpBodyGetType(body) != CP_BODY_TYPE_DYNAMIC) {
        return;
    }
    if (cpvlength(cpBodyGetVelocity(body)) > SIMULATION_MAX_SPEED) {
        cpBodySetVelocity(body, cpvclamp(cpBodyGetVelocity(body), SIMULATION_MAX_SPEED));
    }
    const double spin = cpBodyGetAngularVelocity(body);
    if (fabs(spin) > MAX_SPIN) {
        cpBodySetAngularVelocity(body, copysign(MAX_SPIN, spin));
    }
    /* Estimate how far the body reaches by treating it as a bar, whose ends are the square root of
     * 3 times its radius of gyration from the centre. */
    const double arm = sqrt(3 * cpBodyGetMoment(body) / cpBodyGetMass(body));
    const double swing = isfinite(arm) ? fmin(fabs(spin), MAX_SPIN) * arm : 0;
    *(double *)fastest = fmax(*(double *)fastest, fmax(cpvlength(cpBodyGetVelocity(body)), swing));
}

static double limit_speeds(simulation *simulation) {
    double fastest = 0;
    cpSpaceEachBody(simulation->space, limit_speed, &fastest);
    return fastest;
}

static void follow_floor(simulation *simulation) {
    cpShape *floor = simulation->walls[0];
    const bool open = simulation->terrain->layout.open_floor;
    if (open != (cpShapeGetFilter(floor).mask == 0)) {
        cpBodyActivateStatic(cpShapeGetBody(floor), floor);
        cpShapeSetFilter(floor, open ? CP_SHAPE_FILTER_NONE : CP_SHAPE_FILTER_ALL);
    }
}

scree_status simulation_step(simulation *simulation, double dt, simulation_forces *apply_forces,
                             void *context) {
    if (!chipmunk_has_memory(0)) {
        return status_no_memory();
    }
    follow_floor(simulation);
    /* An impact can leave one part moving faster than anything was before, so the length of each
     * substep is worked out afresh. */
    double fastest = limit_speeds(simulation);
    double left = dt;
    for (int count = 0; left > 0; count++) {
        const double substep = left / fmax(1, ceil(fastest * left / MAX_TRAVEL));
        if (count % SUBSTEPS_PER_UPDATE == 0) {
            TRY(collider_update(simulation->collider, fmin(left, SUBSTEPS_PER_UPDATE * substep)));
        }
        if (apply_forces) {
            apply_forces(context);
        }
        impulses_step(simulation->space, substep);
        fastest = limit_speeds(simulation);
        left -= substep;
    }
    return status_ok();
}
