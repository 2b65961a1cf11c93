#include "app/session/script/reports.h"

#include "app/game/fair_play.h"
#include "app/game/flow.h"
#include "physics/convert.h"
#include "terrain/flow/water.h"
#include "terrain/flow/water_view.h"
#include "terrain/surface_search.h"

#include <inttypes.h>
#include <stdlib.h>

static json_t *hash_text(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

static json_t *report_wheel(const buggy *buggy, int wheel) {
    const vec centre = body_pose(buggy->wheels[wheel].body).position;
    return json_pack("{sf sf sf}", "x", centre.x, "y", centre.y, "radius", BUGGY_WHEEL_RADIUS);
}

static json_t *report_buggy(const buggy *buggy) {
    if (!buggy) {
        return json_pack("{sn sn sn sn sn sn}", "x", "y", "angle", "vx", "vy", "wheels");
    }
    const pose chassis = body_pose(buggy->chassis);
    const cpVect velocity = cpBodyGetVelocity(buggy->chassis);
    return json_pack("{sf sf sf sf sf s[oo]}", "x", chassis.position.x, "y", chassis.position.y,
                     "angle", degrees(wrap_angle(chassis.angle)), "vx", velocity.x, "vy",
                     velocity.y, "wheels", report_wheel(buggy, BUGGY_REAR),
                     report_wheel(buggy, BUGGY_FRONT));
}

static json_t *report_rules(const game *game) {
    const double digging = referee_digging_left(&game->referee, game_rules(game));
    const double shells = referee_shells_left(&game->referee, game_rules(game));
    const medal won = fair_play_medal(game);
    return json_pack("{sb ss? sf so so si}", "fair", !game->race.helped, "medal",
                     won != MEDAL_NONE ? medal_word(won) : NULL, "dug", game->referee.dug,
                     "dig_left", isinf(digging) ? json_null() : json_real(digging), "shells_left",
                     isinf(shells) ? json_null() : json_integer((int)shells), "checkpoints_left",
                     race_checkpoints_owed(&game->race, &game->terrain->layout));
}

json_t *report_state(const game *game) {
    json_t *state = json_pack("{sI}", "tick", (json_int_t)game->tick);
    const race *race = &game->race;
    const ghost *best = race_ghost(game);
    if (json_object_update_new(state, report_buggy(game->buggy)) != 0 ||
        json_object_update_new(
            state, json_pack("{sf sb si si sb sf so so so}", "water", water_volume(game->terrain),
                             "flowing", flow_is_moving(game), "rescues", game->rescues, "falls",
                             game->falls, "finished", race->phase == RACE_FINISHED, "race_seconds",
                             race->ticks * TICK_SECONDS, "best_seconds",
                             best ? json_real(best->seconds) : json_null(), "hash",
                             hash_text(game_hash(game)), "terrain_hash",
                             hash_text(terrain_hash(game->terrain)))) != 0 ||
        json_object_update_new(state, report_rules(game)) != 0) {
        json_decref(state);
        return NULL;
    }
    return state;
}

static bool append_body(json_t *list, const char *kind, const cpBody *body) {
    const pose at = body_pose(body);
    const cpVect velocity = cpBodyGetVelocity(body);
    json_t *line =
        json_pack("{ss sf sf sf sf sf}", "kind", kind, "x", at.position.x, "y", at.position.y,
                  "angle", degrees(wrap_angle(at.angle)), "vx", velocity.x, "vy", velocity.y);
    return json_array_append_new(list, line) == 0;
}

json_t *report_bodies(const game *game) {
    json_t *list = json_array();
    bool whole = !game->buggy || append_body(list, "buggy", game->buggy->chassis);
    for (int i = 0; whole && i < game->props.count; i++) {
        const prop *each = &game->props.items[i];
        whole = append_body(list, prop_kind_word(each->kind), each->debris.body);
    }
    for (int i = 0; whole && i < game->rubble.count; i++) {
        const rock *each = &game->rubble.rocks[i];
        whole = !rock_is_live(each) || append_body(list, "rock", each->debris.body);
    }
    json_t *report = whole ? json_pack("{sO}", "bodies", list) : NULL;
    json_decref(list);
    return report;
}

json_t *report_probe(const scree_terrain *terrain, vec point) {
    return json_pack("{sf sb sb sb}", "density", field_sample(terrain, point), "ground",
                     field_is_ground(terrain, point), "wall", field_has_wall(terrain, point),
                     "water", water_is_at(terrain, point));
}

json_t *report_raycast(const scree_terrain *terrain, vec from, vec to) {
    const field_hit ray = surface_raycast(terrain, from, to);
    /* Adding zero turns -0 into 0. */
    return json_pack("{sb sf sf sf sf}", "hit", ray.hit, "x", ray.point.x, "y", ray.point.y, "nx",
                     ray.normal.x + 0.0, "ny", ray.normal.y + 0.0);
}

static bool append_if_inside(json_t *list, vec a, vec b, box area) {
    return !box_overlaps(area, box_around(a, b, 0)) ||
           json_array_append_new(list, json_pack("[ffff]", a.x, a.y, b.x, b.y)) == 0;
}

json_t *report_segments(const scree_terrain *terrain, box area) {
    area = box_grow(area, contour_radius(terrain));
    json_t *segments = json_array();
    json_t *walls = json_array();
    bool whole = true;
    contour_list traced = {0};
    const rect tiles = contour_tiles(terrain, area);
    for (int row = tiles.y0; whole && row < tiles.y1; row++) {
        for (int column = tiles.x0; whole && column < tiles.x1; column++) {
            traced.count = 0;
            whole = !contour_trace(terrain, column, row, &traced).code;
            for (int i = 0; whole && i < traced.count; i++) {
                whole = append_if_inside(segments, traced.items[i].a, traced.items[i].b, area);
            }
        }
    }
    free(traced.items);
    const box frame = terrain_bounds(terrain);
    for (int i = terrain->layout.open_floor; whole && i < SIMULATION_WALLS; i++) {
        whole = append_if_inside(walls, box_corner(frame, i), box_corner(frame, i + 1), area);
    }
    json_t *report = json_pack("{sf so so}", "radius", contour_radius(terrain), "segments",
                               segments, "walls", walls);
    if (!whole) {
        json_decref(report);
    }
    return whole ? report : NULL;
}
