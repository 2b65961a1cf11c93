/* collider.c: implements scree/collider.h by checking the arguments and then calling the code
 * that the sandbox uses. */
#include "physics/collider.h"
#include "library/arguments.h"
#include "physics/convert.h"

#define FIRST_COLLIDER_DEF SIZE_THROUGH(scree_collider_def, collision_type)
#define MOST_COEFFICIENT 1e6
#define LONGEST_STEP 60.0

scree_status scree_collider_create(const scree_collider_def *def, scree_collider **made) {
    NEED(made);
    *made = NULL;
    NEED(def);
    scree_collider_def whole = scree_collider_def_default();
    TRY(argument_adopt("scree_collider_def", def, FIRST_COLLIDER_DEF, &whole, sizeof whole));
    NEED(def->terrain);
    NEED(def->space);
    TRY(argument_check_number("friction", whole.friction, 0, MOST_COEFFICIENT));
    TRY(argument_check_number("elasticity", whole.elasticity, 0, MOST_COEFFICIENT));
    return collider_create(&whole, true, made);
}

static void destroy_after_step(cpSpace *space, void *key, void *collider) {
    (void)space, (void)key;
    collider_destroy(collider);
}

void scree_collider_destroy(scree_collider *collider) {
    if (collider && !collider_is_busy(collider) && cpSpaceIsLocked(collider_space(collider))) {
        /* Chipmunk keeps one callback for a key, and the host may have used the collider as one. */
        cpSpaceAddPostStepCallback(collider_space(collider), destroy_after_step,
                                   (char *)collider + 1, collider);
    } else {
        collider_destroy(collider);
    }
}

/* Chipmunk aborts if a shape is added or removed while the space is locked. */
static scree_status check_unlocked(const scree_collider *collider) {
    if (collider_is_busy(collider)) {
        return status_fail(SCREE_BAD_ARGUMENT, "the collider is in the middle of another call");
    }
    return cpSpaceIsLocked(collider_space(collider))
               ? status_fail(SCREE_BAD_ARGUMENT, "the space is in the middle of a step or a query")
               : status_ok();
}

scree_status scree_collider_update(scree_collider *collider, double dt) {
    NEED(collider);
    TRY(argument_check_number("dt", dt, 0, LONGEST_STEP));
    TRY(check_unlocked(collider));
    return collider_update(collider, dt);
}

scree_status scree_collider_require(scree_collider *collider, cpBB area) {
    NEED(collider);
    if (!(area.l <= area.r && area.b <= area.t)) {
        return status_fail(SCREE_BAD_ARGUMENT, "the box is inside out, or not a number");
    }
    TRY(check_unlocked(collider));
    return collider_require(collider, from_cpbb(area));
}
