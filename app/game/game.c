#include "app/game/game.h"

#include "app/editor/editor_commands.h"
#include "app/game/placement.h"
#include "base/random.h"
#include "data/built_in.h"
#include "physics/bodies/footprint.h"
#include "physics/bodies/spawn.h"
#include "physics/convert.h"

#include <stdlib.h>

scree_status game_trace_outline(hull *outline) {
    picture sprite;
    TRY(built_in_load_picture("sprites/chassis.png", &sprite));
    const scree_status status =
        hull_trace(sprite.rgba, sprite.width, sprite.height, BUGGY_CHASSIS_WIDTH, outline);
    free(sprite.rgba);
    return status;
}

bool game_find_spawn(const world *world, const hull *outline, pose *found) {
    if (!world->terrain->layout.has_spawn) {
        return spawn_find(world->terrain, outline, found);
    }
    footprint shape;
    footprint_at_rest(&shape, world->terrain, outline, world->terrain->layout.spawn.angle);
    found->angle = world->terrain->layout.spawn.angle;
    return footprint_find_room(&shape, world->terrain, world->terrain->layout.spawn.position,
                               &found->position) ||
           spawn_find(world->terrain, outline, found);
}

static scree_status start(game *game) {
    TRY(game_trace_outline(&game->outline));
    TRY(terrain_snapshot(game->terrain, &game->original));
    TRY(simulation_create(game->terrain, &game->simulation));
    game->history = history_create(game->terrain, HISTORY_DEFAULT_BUDGET);
    if (!game->history) {
        return status_no_memory();
    }
    game->editor = editor_default();
    game->wind = CANNON_DEFAULT_WIND;
    game->cannon.angle = radians(20);
    return placement_respawn(game);
}

scree_status game_create(world *world, game **made) {
    game *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    fresh->world = world;
    fresh->terrain = world->terrain;
    const scree_status status = start(fresh);
    if (status.code) {
        game_destroy(fresh);
        return status;
    }
    *made = fresh;
    return status;
}

void game_destroy(game *game) {
    if (!game) {
        return;
    }
    grab_end(&game->grab);
    props_clear(game);
    rubble_release(&game->rubble);
    buggy_destroy(game->buggy);
    simulation_destroy(game->simulation);
    history_destroy(game->history);
    terrain_destroy(game->original);
    free(game->race.poses.items);
    autopilot_release(&game->autopilot);
    free(game);
}

void game_emit(game *game, game_event event) {
    game->events[game->event_count++ % GAME_EVENT_RING] = event;
}

void game_commit(game *game) {
    if (history_commit(game->history)) {
        rubble_forget_undone(game);
    }
}

void game_let_go_of(game *game, const cpBody *body) {
    if (grab_holds(&game->grab, body)) {
        grab_end(&game->grab);
    }
}

scree_status game_snapshot(const game *game, world *out) {
    TRY(world_snapshot(game->world, out));
    const scree_status status = rubble_lay_into(&game->rubble, out->terrain);
    if (status.code) {
        world_release(out);
    }
    return status;
}

typedef struct driving {
    buggy *buggy;
    buggy_controls controls;
} driving;

static void drive(void *context) {
    const driving *now = context;
    buggy_drive(now->buggy, now->controls);
}

static scree_status step_bodies(game *game) {
    if (!game->buggy) {
        return simulation_step(game->simulation, TICK_SECONDS, NULL, NULL);
    }
    driving now = {game->buggy, game_controls(game)};
    if (!grab_holds(&game->grab, game->buggy->chassis)) {
        now.controls =
            assist_tick(&game->assist, game->buggy, game->terrain, now.controls, TICK_SECONDS);
    }
    TRY(simulation_step(game->simulation, TICK_SECONDS, drive, &now));
    placement_after_step(game);
    return status_ok();
}

scree_status game_tick(game *game) {
    game->tick++;
    TRY(editor_commands_tick(game));
    TRY(cannon_tick(game));
    if (game->buggy && game->buried) {
        return status_ok();
    }
    TRY(autopilot_tick(game));
    TRY(step_bodies(game));
    props_tick(game);
    TRY(race_tick(game));
    return rubble_tick(game);
}

static void hash_body(cpBody *body, void *context) {
    uint64_t *hash = context;
    const cpVect position = cpBodyGetPosition(body);
    const cpVect velocity = cpBodyGetVelocity(body);
    const double motion[] = {position.x, position.y, cpBodyGetAngle(body),
                             velocity.x, velocity.y, cpBodyGetAngularVelocity(body)};
    for (int i = 0; i < COUNT_OF(motion); i++) {
        *hash = hash_double(*hash, motion[i]);
    }
}

uint64_t game_hash(const game *game) {
    uint64_t hash = hash_mix(terrain_hash(game->terrain), game->tick);
    cpSpaceEachBody(game->simulation->space, hash_body, &hash);
    return hash;
}
