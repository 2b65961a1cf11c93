#include "app/game/props.h"

#include "terrain/field.h"

#include <assert.h>
#include <string.h>

#define CLEARANCE (0.75 * DEBRIS_CRATE_SIDE)
enum { TICKS_PER_CHECK = 16 };

static void remove_prop(props *props, int index) {
    assert(index < props->count);
    prop *removed = &props->items[index];
    if (grab_holds(props->grab, removed->debris.body)) {
        grab_end(props->grab);
    }
    debris_release(&removed->debris);
    memmove(removed, removed + 1, (size_t)(--props->count - index) * sizeof *removed);
}

/* Moves a point into the map and up out of the ground. Returns false if there is no air above. */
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

scree_status props_add(props *props, prop_kind kind, vec point) {
    if (!find_air(props->simulation->terrain, &point)) {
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
    if (props->count == PROPS_MOST) {
        remove_prop(props, 0);
    }
    cpBodySetPosition(made.debris.body, to_cpv(point));
    debris_enter(&made.debris, props->simulation->space);
    props->items[props->count++] = made;
    return status;
}

void props_tick(props *props, uint64_t tick) {
    for (int i = props->count - 1 - (int)(tick % TICKS_PER_CHECK); i >= 0; i -= TICKS_PER_CHECK) {
        cpBody *body = props->items[i].debris.body;
        vec point = body_pose(body).position;
        if (point.y > SIMULATION_ABYSS && !field_is_ground(props->simulation->terrain, point)) {
            continue;
        }
        if (point.y > SIMULATION_ABYSS && find_air(props->simulation->terrain, &point)) {
            cpBodySetPosition(body, to_cpv(point));
            cpBodySetVelocity(body, cpvzero);
        } else {
            remove_prop(props, i);
        }
    }
}

void props_remove_all(props *props) {
    while (props->count > 0) {
        remove_prop(props, props->count - 1);
    }
}
