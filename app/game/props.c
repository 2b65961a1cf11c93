#include "app/game/props.h"

#include "app/game/game.h"
#include "terrain/field.h"

#include <string.h>

#define CLEARANCE (0.75 * DEBRIS_CRATE_SIDE)
enum { TICKS_PER_CHECK = 16 };

static void remove_prop(game *game, int index) {
    prop *removed = &game->props.items[index];
    game_let_go_of(game, removed->debris.body);
    debris_release(&removed->debris);
    memmove(removed, removed + 1, (size_t)(--game->props.count - index) * sizeof *removed);
}

/* False if it is ground all the way up. */
static bool find_air(const scree_terrain *terrain, vec *point) {
    const box frame = terrain_bounds(terrain);
    *point = (vec){clamp(point->x, CLEARANCE, frame.x1 - CLEARANCE),
                   clamp(point->y, CLEARANCE, frame.y1 - CLEARANCE)};
    if (!field_is_ground(terrain, *point)) {
        return true;
    }
    const field_hit out = field_raycast_out(terrain, *point, (vec){point->x, frame.y1});
    *point = vec_along(out.point, out.normal, CLEARANCE);
    return out.hit;
}

scree_status props_drop(game *game, prop_kind kind, vec point) {
    if (!find_air(game->terrain, &point)) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no air at or above %g, %g", point.x,
                           point.y);
    }
    prop made = {.kind = kind};
    const scree_status status =
        (kind == PROP_CRATE ? debris_make_crate : debris_make_ball)(&made.debris);
    if (status.code) {
        debris_release(&made.debris);
        return status;
    }
    if (game->props.count == PROPS_MOST) {
        remove_prop(game, 0);
    }
    cpBodySetPosition(made.debris.body, to_cpv(point));
    debris_enter(&made.debris, game->simulation->space);
    game->props.items[game->props.count++] = made;
    return status;
}

void props_tick(game *game) {
    for (int i = game->props.count - 1 - (int)(game->tick % TICKS_PER_CHECK); i >= 0;
         i -= TICKS_PER_CHECK) {
        cpBody *body = game->props.items[i].debris.body;
        vec point = body_pose(body).position;
        if (point.y > SIMULATION_ABYSS && !field_is_ground(game->terrain, point)) {
            continue;
        }
        if (point.y > SIMULATION_ABYSS && find_air(game->terrain, &point)) {
            cpBodySetPosition(body, to_cpv(point));
            cpBodySetVelocity(body, cpvzero);
        } else {
            remove_prop(game, i);
        }
    }
}

void props_clear(game *game) {
    while (game->props.count > 0) {
        remove_prop(game, game->props.count - 1);
    }
}
