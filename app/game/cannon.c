#include "app/game/cannon.h"

#include "app/game/ground_edits.h"
#include "terrain/field.h"

#include <string.h>

#define WIND_PULL 1.0 /* Acceleration for each unit a second of wind. */
#define CRATER_RADIUS 100.0
#define LEAST_CRATER_TEXELS 1.5
#define RECOIL_SHARE 0.05 /* Of the shell's speed. */

projectile cannon_load(const game *game, double angle, double speed) {
    const cpBody *chassis = game->buggy->chassis;
    /* From the pivot, because the muzzle may be poking through a thin wall. */
    return (projectile){
        pose_to_world(body_pose(chassis), CANNON_PIVOT),
        vec_along(from_cpv(cpBodyGetVelocity(chassis)), vec_from_angle(angle), speed)};
}

projectile cannon_fly(projectile flying, double wind, double dt) {
    const vec velocity =
        vec_along(flying.velocity, (vec){wind * WIND_PULL, -SIMULATION_GRAVITY}, dt);
    return (projectile){vec_along(flying.position, vec_add(flying.velocity, velocity), dt / 2),
                        velocity};
}

static void remove_shell(cannon *cannon, int index) {
    memmove(&cannon->shells[index], &cannon->shells[index + 1],
            (size_t)(--cannon->count - index) * sizeof(projectile));
}

void cannon_fire(game *game, double angle, double speed) {
    if (!game->buggy) {
        return;
    }
    cannon *cannon = &game->cannon;
    if (cannon->count == CANNON_MOST_SHELLS) {
        remove_shell(cannon, 0);
    }
    const projectile fired = cannon_load(game, angle, speed);
    const vec aim = vec_from_angle(angle);
    cannon->shells[cannon->count++] = fired;
    cannon->angle = angle - cpBodyGetAngle(game->buggy->chassis);
    cpBodyApplyImpulseAtWorldPoint(
        game->buggy->chassis, to_cpv(vec_scale(aim, -RECOIL_SHARE * fmin(speed, CANNON_SPEED))),
        to_cpv(fired.position));
    game_emit(game,
              (game_event){EVENT_FIRED,
                           {fired.position, vec_along(fired.position, aim, CANNON_LENGTH), 0}});
}

/* Cuts the flight short at the first ground, wall or body other than the buggy. */
static bool strikes(const game *game, vec from, vec *to) {
    const field_hit ground = field_raycast(game->terrain, from, *to);
    cpSegmentQueryInfo other;
    const cpShapeFilter filter =
        cpShapeFilterNew(BUGGY_GROUP, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES);
    const bool met = cpSpaceSegmentQueryFirst(game->simulation->space, to_cpv(from),
                                              to_cpv(ground.point), 0, filter, &other);
    *to = met ? from_cpv(other.point) : ground.point;
    return met || ground.hit;
}

scree_status cannon_tick(game *game) {
    cannon *cannon = &game->cannon;
    const double radius = fmax(CRATER_RADIUS, LEAST_CRATER_TEXELS * game->terrain->texel_size);
    for (int i = cannon->count - 1; i >= 0; i--) {
        projectile next = cannon_fly(cannon->shells[i], game->wind, TICK_SECONDS);
        const bool struck = strikes(game, cannon->shells[i].position, &next.position);
        cannon->shells[i] = next;
        if (struck ||
            !box_contains(box_grow(terrain_bounds(game->terrain), radius), next.position)) {
            remove_shell(cannon, i);
        }
        TRY(struck ? ground_edit_blast(game, next.position, radius, false) : status_ok());
    }
    return status_ok();
}
