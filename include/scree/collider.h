/* scree/collider.h: keeps Chipmunk segments under every dynamic body that is near the ground.
 *
 * You own the space and its stepping. The collider owns its shapes, which are on the space's static
 * body. It traces a tile when a body's swept bounds reach it, again after an edit, and drops it
 * half a second after the last body has left. Walls and open sides are as the terrain's edges say.
 *
 * The space is in the terrain's units, with y running the same way. Segments have a radius of 1/80
 * texel. Chipmunk lets bodies sink in by its collision slop, which is 0.1 units at first. That
 * suits texels of one unit or more. For smaller ones, such as 0.05 m, call cpSpaceSetCollisionSlop
 * with a tenth of a texel or less before the first update.
 *
 * Chipmunk has no continuous collision and the ground is hollow, so a body must not travel further
 * than its own radius in one step. Divide the step into substeps. Choose their number from the
 * greatest speed that you allow, not from the present speed, because Chipmunk flings a body that
 * has just landed if the next step is longer than the last.
 *
 *     int steps = 1 + (int)(speed_limit * dt / smallest_radius);
 *     for (int i = 0; i < steps; i++) {
 *         scree_collider_update(collider, dt / steps);
 *         cpSpaceStep(space, dt / steps);
 *     }
 *
 * Ground that is filled over a body does not push it out. Use scree_terrain_sample to find out
 * whether a body has been buried.
 *
 * Callbacks: removing a shape makes Chipmunk run your `separate` handlers and then any post-step
 * callbacks, so they may run inside any call here. They may free bodies and their shapes, edit the
 * terrain or destroy the collider. They must not remove the collider's shapes, and an update or a
 * require from inside one of these calls is refused.
 *
 * Threads: use a collider only on a thread that may use its space at that time. */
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
    const scree_terrain *terrain; /* The collider borrows this. */
    cpSpace *space;               /* The collider borrows this, so destroy the collider first. */
    /* Chipmunk multiplies these by the other shape's. Where a material lies, the friction is
     * multiplied by the material's too. */
    double friction, elasticity;
    cpShapeFilter filter;
    cpCollisionType collision_type;
} scree_collider_def;

static inline scree_collider_def scree_collider_def_default(void) {
    const scree_collider_def def = {sizeof(scree_collider_def), NULL, NULL, 1, 0, {0, ~0U, ~0U}, 0};
    return def;
}

/* Creates a collider. `*made` is NULL after a failure. */
SCREE_API scree_status scree_collider_create(const scree_collider_def *def, scree_collider **made);

/* Removes the collider's shapes from the space and frees it. If this is called during a step,
 * that happens when the step ends. Passing NULL does nothing. */
SCREE_API void scree_collider_destroy(scree_collider *collider);

/* Call this before each step of `dt` seconds, and never during one. It wakes any bodies whose
 * ground has changed. */
SCREE_API scree_status scree_collider_update(scree_collider *collider, double dt);

/* Adds the ground's shapes within `area` to the space at once, for a query or a kinematic body.
 * They stay for half a second, and each update brings them up to date with any edits. A box over
 * 1,024 texels across gets walls only up to that far outside the map. */
SCREE_API scree_status scree_collider_require(scree_collider *collider, cpBB area);

#ifdef __cplusplus
}
#endif

#endif
