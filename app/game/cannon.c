#include "app/game/cannon.h"

#include "app/game/tick.h"
#include "physics/convert.h"
#include "terrain/field.h"

#include <assert.h>
#include <string.h>

#define WIND_PULL 1.0 /* Acceleration for each unit a second of wind. */
#define CRATER_RADIUS 100.0
#define LEAST_CRATER_TEXELS 1.5
#define RECOIL_SHARE 0.05 /* The recoil's impulse, as a share of the shell's speed. */

projectile cannon_load(const buggy *buggy, double angle, double speed) {
    const cpBody *chassis = buggy->chassis;
    /* A shell starts at the pivot, because the muzzle may be poking through a thin wall. */
    return (projectile){
        pose_to_world(body_pose(chassis), CANNON_PIVOT),
        vec_along(from_cpv(cpBodyGetVelocity(chassis)), vec_from_angle(angle), speed)};
}

projectile cannon_fly(projectile flying, double wind, double dt) {
    const vec velocity = vec_along(flying.velocity, (vec){wind * WIND_PULL, -WORLD_GRAVITY}, dt);
    return (projectile){vec_along(flying.position, vec_add(flying.velocity, velocity), dt / 2),
                        velocity};
}

static void remove_shell(cannon *cannon, int index) {
    assert(index < cannon->count);
    memmove(&cannon->shells[index], &cannon->shells[index + 1],
            (size_t)(--cannon->count - index) * sizeof(projectile));
}

capsule cannon_fire(cannon *cannon, buggy *buggy, double angle, double speed) {
    if (cannon->count == CANNON_MOST_SHELLS) {
        remove_shell(cannon, 0);
    }
    const projectile fired = cannon_load(buggy, angle, speed);
    const vec aim = vec_from_angle(angle);
    cannon->shells[cannon->count++] = fired;
    cannon->angle = angle - cpBodyGetAngle(buggy->chassis);
    cpBodyApplyImpulseAtWorldPoint(
        buggy->chassis, to_cpv(vec_scale(aim, -RECOIL_SHARE * fmin(speed, CANNON_SPEED))),
        to_cpv(fired.position));
    return (capsule){fired.position, vec_along(fired.position, aim, CANNON_LENGTH), 0};
}

/* Cuts the flight short at the first ground, wall or body other than the buggy. */
static bool strikes(const simulation *simulation, vec from, vec *to) {
    const field_hit ground = field_raycast(simulation->terrain, from, *to);
    cpSegmentQueryInfo other;
    const cpShapeFilter filter =
        cpShapeFilterNew(BUGGY_GROUP, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES);
    const bool met = cpSpaceSegmentQueryFirst(simulation->space, to_cpv(from), to_cpv(ground.point),
                                              0, filter, &other);
    *to = met ? from_cpv(other.point) : ground.point;
    return met || ground.hit;
}

bool cannon_advance(projectile *shell, const simulation *simulation, double wind, double dt) {
    const vec from = shell->position;
    *shell = cannon_fly(*shell, wind, dt);
    return strikes(simulation, from, &shell->position);
}

scree_status cannon_tick(cannon *cannon, const simulation *simulation, double wind,
                         cannon_explosion *explode, void *context) {
    const double radius =
        fmax(CRATER_RADIUS, LEAST_CRATER_TEXELS * simulation->terrain->texel_size);
    for (int i = cannon->count - 1; i >= 0; i--) {
        const bool struck = cannon_advance(&cannon->shells[i], simulation, wind, TICK_SECONDS);
        const projectile next = cannon->shells[i];
        if (struck ||
            !box_contains(box_grow(terrain_bounds(simulation->terrain), radius), next.position)) {
            remove_shell(cannon, i);
        }
        if (struck) {
            TRY(explode(context, next.position, radius));
        }
    }
    return status_ok();
}
