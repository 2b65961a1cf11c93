/* scree/collider.h: keeps Chipmunk segments under every dynamic body that is near the ground.
 *
 * You own the space and its stepping. The collider owns its shapes, which are on the space's static
 * body. It traces a tile when a body's swept bounds reach it, again after an edit, and drops it
 * half a second after the last body has left. It puts no wall round the map.
 *
 * Chipmunk has no continuous collision and the ground is hollow, so a body must not travel further
 * than its own radius in one step. Cut the step up, by the greatest speed that you allow and not
 * the present one: Chipmunk flings a body that lands just before a step longer than the last.
 *
 *     int steps = 1 + (int)(speed_limit * dt / smallest_radius);
 *     for (int i = 0; i < steps; i++) {
 *         scree_collider_update(collider, dt / steps);
 *         cpSpaceStep(space, dt / steps);
 *     }
 *
 * Ground that is filled over a body does not push it out; scree_terrain_sample tells you of that.
 *
 * Threads: use a collider only where you may use its space. */
#ifndef SCREE_PUBLIC_COLLIDER_H
#define SCREE_PUBLIC_COLLIDER_H

#include <chipmunk/chipmunk.h>
#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct scree_collider scree_collider;

typedef struct scree_collider_def {
    size_t size;
    const scree_terrain *terrain; /* Borrowed. */
    cpSpace *space;               /* Borrowed; destroy the collider first. */
    double friction, elasticity;  /* Chipmunk multiplies these by the other shape's. */
    cpShapeFilter filter;
    cpCollisionType collision_type;
} scree_collider_def;

static inline scree_collider_def scree_collider_def_default(void) {
    const scree_collider_def def = {sizeof(scree_collider_def), NULL, NULL, 1, 0, {0, ~0U, ~0U}, 0};
    return def;
}

/* `*made` is NULL after a failure. */
SCREE_API scree_status scree_collider_create(const scree_collider_def *def, scree_collider **made);

/* Removes its shapes; from inside a step, when the step ends. NULL is harmless. */
SCREE_API void scree_collider_destroy(scree_collider *collider);

/* Call before each step of `dt` seconds, never during one. Wakes bodies whose ground has changed.
 */
SCREE_API scree_status scree_collider_update(scree_collider *collider, double dt);

/* Puts the shapes in a box there now, for a query or a kinematic body. They stay for half a second.
 */
SCREE_API scree_status scree_collider_require(scree_collider *collider, cpBB area);

#ifdef __cplusplus
}
#endif

#endif
