#include "app/game/props.h"

#include "physics/bodies/room.h"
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

/* Moves a prop to the nearest free place. One that fits nowhere in the map is removed. */
static void find_room(props *props, int index) {
    if (!room_move_clear(props->simulation->terrain, &props->items[index].debris.body, 1,
                         INFINITY)) {
        remove_prop(props, index);
    }
}

static scree_status make_prop(props *props, prop_kind kind, vec point, bool is_of_level) {
    prop made = {.kind = kind, .is_of_level = is_of_level};
    const scree_status status =
        (kind == PROP_CRATE ? debris_make_crate : debris_make_ball)(&made.debris);
    if (status.code) {
        debris_release(&made.debris);
        return status;
    }
    if (props->count == PROPS_MOST) {
        int oldest = 0;
        while (props->items[oldest].is_of_level) {
            oldest++;
        }
        remove_prop(props, oldest);
    }
    cpBodySetPosition(made.debris.body, to_cpv(point));
    debris_enter(&made.debris, props->simulation->space);
    props->items[props->count++] = made;
    find_room(props, props->count - 1);
    return status;
}

scree_status props_add(props *props, prop_kind kind, vec point) {
    if (!find_air(props->simulation->terrain, &point)) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no air at or above %g, %g", point.x,
                           point.y);
    }
    return make_prop(props, kind, point, false);
}

scree_status props_follow_rules(props *props, const rules *rules) {
    const uint64_t hash = rules_props_hash(rules, 0);
    if (hash == props->level_hash) {
        return status_ok();
    }
    props->level_hash = hash;
    for (int i = props->count - 1; i >= 0; i--) {
        if (props->items[i].is_of_level) {
            remove_prop(props, i);
        }
    }
    for (int i = 0; i < rules->prop_count; i++) {
        vec point = rules->props[i].position;
        if (find_air(props->simulation->terrain, &point)) {
            TRY(make_prop(props, rules->props[i].kind, point, true));
        }
    }
    return status_ok();
}

/* A prop that is wholly buried comes up to the surface, even if a cave is nearer. */
static void dig_out(props *props, int index) {
    const scree_terrain *terrain = props->simulation->terrain;
    cpBody *body = props->items[index].debris.body;
    const vec from = body_pose(body).position;
    vec to = from;
    if (field_is_ground(terrain, from)) {
        if (!find_air(terrain, &to)) {
            remove_prop(props, index);
            return;
        }
        room_shift(body, vec_sub(to, from));
        cpBodySetVelocity(body, cpvzero);
    }
    find_room(props, index);
}

void props_after_edit(props *props, box area) {
    const scree_terrain *terrain = props->simulation->terrain;
    area = box_grow(area, CLEARANCE + 2 * FIELD_REACH * terrain->texel_size);
    for (int i = props->count - 1; i >= 0; i--) {
        cpBody *body = props->items[i].debris.body;
        const vec at = body_pose(body).position;
        if (at.y >= 0 && box_contains(area, at) && room_is_in_ground(terrain, body)) {
            dig_out(props, i);
        }
    }
}

static int index_of(const props *props, const cpBody *body) {
    int index = props->count - 1;
    while (index >= 0 && props->items[index].debris.body != body) {
        index--;
    }
    return index;
}

static bool is_prop(const void *props, const cpBody *body) {
    return index_of(props, body) >= 0;
}

void props_make_way(props *props, cpBody *body) {
    for (int left = props->count; left > 0; left--) {
        const cpBody *found = room_intruder(body, is_prop, props);
        if (!found) {
            return;
        }
        find_room(props, index_of(props, found));
    }
}

void props_tick(props *props, uint64_t tick) {
    for (int i = props->count - 1; i >= 0; i--) {
        cpBody *body = props->items[i].debris.body;
        const vec at = body_pose(body).position;
        const bool is_due = (tick + (uint64_t)i) % TICKS_PER_CHECK == 0;
        if (at.y <= SIMULATION_ABYSS) {
            remove_prop(props, i);
        } else if ((is_due && field_is_ground(props->simulation->terrain, at)) ||
                   (room_is_crushed(body) && room_intruder(body, NULL, NULL))) {
            dig_out(props, i);
        }
    }
}

void props_remove_all(props *props) {
    props->level_hash = 0;
    while (props->count > 0) {
        remove_prop(props, props->count - 1);
    }
}
