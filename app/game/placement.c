#include "app/game/placement.h"

#include "app/game/game_spawn.h"
#include "physics/bodies/footprint.h"
#include "physics/bodies/room.h"
#include "physics/bodies/spawn.h"
#include "physics/convert.h"
#include "terrain/field.h"
#include "terrain/io/course_file.h"

#include <assert.h>

/* A shorter move is the buggy riding on rising ground, and is not counted as a rescue. */
#define LEAST_RESCUE 12.0
#define LEAST_RESCUE_TEXELS 0.375 /* Coarse ground rises in larger steps. */
#define BUGGY_REACH 70.0
#define SPECK_RADIUS 6.0
/* Flowing ground carries the buggy up by at most this many units at once. */
enum { MOST_RIDE = 48 };

static void note_rescue(game *game, vec from) {
    const vec to = body_pose(game->buggy->chassis).position;
    if (vec_distance(from, to) <
        fmax(LEAST_RESCUE, LEAST_RESCUE_TEXELS * game->terrain->texel_size)) {
        return;
    }
    game->rescues++;
    game->teleports++;
    grab_end(&game->grab);
    buggy_launch(game->buggy, (vec){0, 0}, 0);
    game_emit(game, (game_event){EVENT_RESCUED, {to, to, BUGGY_REACH}});
}

static bool is_free(const game *game) {
    footprint shape;
    footprint_of_buggy(&shape, game->terrain, game->buggy, ROOM_HARMLESS_OVERLAP);
    return footprint_fits(&shape, game->terrain, body_pose(game->buggy->chassis).position);
}

/* Moves the buggy to the free spot nearest to `near`. */
static void dig_out(game *game, vec near) {
    const pose was = body_pose(game->buggy->chassis);
    footprint shape;
    footprint_of_buggy(&shape, game->terrain, game->buggy, 0);
    pose room = was;
    if (footprint_find_room(&shape, game->terrain, near, &room.position)) {
        buggy_shift(game->buggy, vec_sub(room.position, was.position));
        game->buried = false;
    } else {
        /* Searching the whole map is slow, so it is done once and not after every later edit. */
        game->buried = game->buried || !spawn_find(game->terrain, &game->outline, &room);
        buggy_place(game->buggy, game->buried ? was : room);
    }
}

/* The buggy gives way to rocks, and props give way to the buggy. */
static void clear_of_bodies(game *game) {
    const buggy *buggy = game->buggy;
    cpBody *const parts[] = {buggy->chassis, buggy->wheels[BUGGY_REAR].body,
                             buggy->wheels[BUGGY_FRONT].body};
    const vec from = body_pose(buggy->chassis).position;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        rock *inside = rubble_intruder(&game->rubble, parts[i]);
        if (inside && !room_move_clear(game->terrain, parts, COUNT_OF(parts), INFINITY)) {
            inside->is_stuck = true;
        }
    }
    game->teleports += vec_distance(from, body_pose(buggy->chassis).position) >= LEAST_RESCUE;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        props_make_way(&game->props, parts[i]);
    }
}

static void rescue_if_buried(game *game, vec near) {
    if (is_free(game)) {
        game->buried = false;
        return;
    }
    const vec from = body_pose(game->buggy->chassis).position;
    dig_out(game, near);
    note_rescue(game, from);
}

static scree_status put(game *game, pose where) {
    grab_end(&game->grab);
    game->assist = (assist){0};
    game->buried = false;
    game->teleports++;
    if (game->buggy) {
        buggy_place(game->buggy, where);
    } else {
        game->buggy = buggy_create(game->simulation->space, &game->outline, where);
    }
    return game->buggy ? status_ok() : status_no_memory();
}

scree_status placement_set_down(game *game, pose where) {
    const bool existed = game->buggy != NULL;
    TRY(put(game, where));
    rescue_if_buried(game, where.position);
    clear_of_bodies(game);
    if (game->buried && !existed) {
        buggy_destroy(game->buggy);
        game->buggy = NULL;
    }
    return status_ok();
}

scree_status placement_respawn(game *game) {
    race_restart(&game->race);
    if (game->referee.spoiled) {
        race_note_help(&game->race, "the level has not been reset since it was changed");
    }
    game->has_spawn = game_find_spawn(game->world, &game->outline, &game->spawn);
    if (game->has_spawn) {
        return placement_set_down(game, game->spawn);
    }
    buggy_destroy(game->buggy);
    game->buggy = NULL;
    return status_ok();
}

scree_status placement_move_spawn(game *game, pose where) {
    const box frame = terrain_bounds(game->terrain);
    if (!box_contains(frame, where.position)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "the spawn must be inside the map, which is %.0f by %.0f", frame.x1,
                           frame.y1);
    }
    layout changed = layout_retain(&game->terrain->layout);
    changed.has_spawn = true;
    changed.spawn = (pose){where.position, course_file_nearest_angle(wrap_angle(where.angle))};
    TRY(terrain_set_layout(game->terrain, &changed));
    return placement_respawn(game);
}

scree_status placement_set_upright(game *game) {
    pose where = {{0, 0}, 0};
    if (!game->buggy) {
        if (spawn_find(game->terrain, &game->outline, &where)) {
            TRY(put(game, where));
            clear_of_bodies(game);
        }
        return status_ok();
    }
    const vec position = body_pose(game->buggy->chassis).position;
    if (!spawn_stand_below(game->terrain, &game->outline, position, &where)) {
        where = (pose){position, 0};
    }
    TRY(put(game, where));
    if (!is_free(game)) {
        dig_out(game, where.position);
    }
    clear_of_bodies(game);
    return status_ok();
}

static void rescue_after_edit(game *game, box area) {
    const vec at = body_pose(game->buggy->chassis).position;
    if (game->terrain->layout.open_floor && at.y < BUGGY_REACH) {
        return;
    }
    const double reach = BUGGY_REACH + 2 * FIELD_REACH * game->terrain->texel_size;
    if (box_overlaps(area, box_around(at, at, reach))) {
        rescue_if_buried(game, at);
    } else if (game->buried) {
        rescue_if_buried(game, box_centre(area));
    }
}

void placement_after_edit(game *game, box area) {
    cpBody *new_rocks[RUBBLE_MOST_ROCKS];
    int count = 0;
    for (int i = 0; i < game->rubble.count; i++) {
        const rock *each = &game->rubble.rocks[i];
        if (each->is_new && rock_is_live(each)) {
            new_rocks[count++] = each->debris.body;
        }
    }
    rubble_part(&game->rubble);
    if (game->buggy) {
        const vec from = body_pose(game->buggy->chassis).position;
        rescue_after_edit(game, area);
        if (count > 0 || vec_distance(from, body_pose(game->buggy->chassis).position) > 0) {
            clear_of_bodies(game);
        }
    }
    for (int i = 0; i < count; i++) {
        props_make_way(&game->props, new_rocks[i]);
    }
    props_after_edit(&game->props, area);
}

/* Moves the buggy straight up, if a little of that frees it. */
static void ride_up(game *game) {
    const vec from = body_pose(game->buggy->chassis).position;
    footprint shape;
    footprint_of_buggy(&shape, game->terrain, game->buggy, 0);
    for (int lift = 1; lift <= MOST_RIDE; lift++) {
        if (footprint_fits(&shape, game->terrain, (vec){from.x, from.y + lift})) {
            buggy_shift(game->buggy, (vec){0, lift});
            clear_of_bodies(game);
            return;
        }
    }
}

void placement_after_flow(game *game, box area) {
    const double reach = BUGGY_REACH + 2 * FIELD_REACH * game->terrain->texel_size;
    const vec from = game->buggy ? body_pose(game->buggy->chassis).position : (vec){0, 0};
    if (game->buggy && !game->buried && from.y >= 0 &&
        box_overlaps(area, box_around(from, from, reach)) && !is_free(game)) {
        ride_up(game);
    }
    placement_after_edit(game, area);
}

/* An edit can leave a speck of ground inside a part, between the footprint's points. The solver
 * pushes the part off that by itself, so only ground all round the centre counts. */
static bool is_lost(const game *game, const cpBody *part) {
    const vec centre = body_pose(part).position;
    bool buried = field_is_ground(game->terrain, centre);
    for (int i = 0; buried && i < 4; i++) {
        buried =
            field_is_ground(game->terrain, box_corner(box_around(centre, centre, SPECK_RADIUS), i));
    }
    box frame = terrain_bounds(game->terrain);
    frame.y0 = game->terrain->layout.open_floor ? -INFINITY : 0;
    return (buried && centre.y >= 0) || !box_contains(frame, centre);
}

void placement_after_step(game *game) {
    const buggy *buggy = game->buggy;
    assert(buggy);
    if (is_lost(game, buggy->chassis) || is_lost(game, buggy->wheels[BUGGY_REAR].body) ||
        is_lost(game, buggy->wheels[BUGGY_FRONT].body)) {
        const pose at = body_pose(buggy->chassis);
        const int counted = game->rescues + 1;
        /* Setting it down also puts back a wheel that has been torn from its groove. */
        buggy_place(game->buggy, at);
        rescue_if_buried(game, at.position);
        game->rescues = counted;
        clear_of_bodies(game);
    } else if (room_is_crushed(buggy->chassis) || room_is_crushed(buggy->wheels[BUGGY_REAR].body) ||
               room_is_crushed(buggy->wheels[BUGGY_FRONT].body)) {
        clear_of_bodies(game);
    }
}
