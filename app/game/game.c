#include "app/game/game.h"

#include "app/game/best_run.h"
#include "app/game/fair_play.h"
#include "app/game/flow.h"
#include "app/game/fresh_start.h"
#include "app/game/ground_edits.h"
#include "app/game/handlers.h"
#include "app/game/level.h"
#include "app/game/placement.h"
#include "base/random.h"
#include "physics/convert.h"
#include "terrain/flow/water.h"

#include <assert.h>
#include <stdlib.h>

#define FULL_BLOW 700.0 /* A rock that is stopped from this speed raises dust all across it. */

static void on_crumbled(void *context, vec centre, double radius) {
    game_emit(context, (game_event){EVENT_CRUMBLED, {centre, centre, radius}});
}

static void on_rock_struck(void *context, const rock *struck, vec point, double blow) {
    const double radius = struck->build.width / 2 * fmin(1, blow / FULL_BLOW);
    game_emit(context, (game_event){EVENT_ROCK_STRUCK, {point, point, radius}});
}

static void on_rock_cracked(void *context, capsule crack, vec home) {
    game *game = context;
    game->cracked_home = home;
    game_emit(game, (game_event){EVENT_ROCK_CRACKED, crack});
}

static scree_status on_rock_at_rest(void *context, const rock *landed) {
    return level_follow_rock(context, landed);
}

static void on_rock_laid(void *context, box area) {
    placement_after_edit(context, area);
}

static scree_status start(game *game) {
    TRY(game_trace_outline(&game->outline));
    game->history = history_create(game->terrain, HISTORY_DEFAULT_BUDGET);
    if (!game->history) {
        return status_no_memory();
    }
    TRY(level_start(game));
    TRY(slide_look_over(&game->slide, game->terrain));
    water_look_over(game->terrain);
    game->rubble.host = (rubble_host){.terrain = game->terrain,
                                      .history = game->history,
                                      .grab = &game->grab,
                                      .context = game,
                                      .on_crumbled = on_crumbled,
                                      .on_struck = on_rock_struck,
                                      .on_cracked = on_rock_cracked,
                                      .on_rest = on_rock_at_rest,
                                      .on_laid = on_rock_laid};
    game->props.grab = &game->grab;
    game->editor = EDITOR_DEFAULT;
    editor_fit_brush(&game->editor, game->terrain);
    game->wind = CANNON_DEFAULT_WIND;
    game->cannon.angle = radians(20);
    return fresh_start(game);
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
    props_remove_all(&game->props);
    slide_release(&game->slide);
    slide_release(&game->draft_slide);
    rubble_release(&game->rubble);
    buggy_destroy(game->buggy);
    simulation_destroy(game->simulation);
    history_destroy(game->history);
    reset_point_release(&game->reset_point);
    draft_release(&game->draft);
    race_release(&game->race);
    referee_release(&game->referee);
    autopilot_release(&game->autopilot);
    free(game);
}

static command_handler *const handlers[VERB_COUNT] = {
#define GAME_COMMAND(verb, function, ...) [verb] = (function),
#include "app/game/commands.def"
};

/* The clocks that show whether a command or a held brush has edited the level. */
typedef struct clocks {
    uint64_t terrain, layout, draft;
} clocks;

static clocks read_clocks(const game *game) {
    return (clocks){game->terrain->clock, game->terrain->layout_stamp, game->draft.terrain->clock};
}

static void note_edits_since(game *game, clocks before, const command *command) {
    /* Digging inside a crater changes only the draft. The terrain's clock moves for that too,
     * because it is what tells that there is something to keep and to save. */
    if (game->draft.terrain->clock != before.draft) {
        game->terrain->clock++;
    }
    if (game->terrain->layout_stamp != before.layout ||
        (game->editor.active && game->terrain->clock != before.terrain)) {
        fair_play_note_edit(game, command);
    }
}

static scree_status run_command(game *game, const command *command) {
    const syntax *form = &grammar[command->verb];
    if (form->is_undo_step) {
        game_commit(game);
    }
    const clocks before = read_clocks(game);
    const scree_status status = handlers[command->verb](game, command);
    note_edits_since(game, before, command);
    if (form->is_undo_step) {
        game_commit(game);
    }
    TRY(status);
    return props_follow_rules(&game->props, game_rules(game));
}

scree_status game_apply(game *game, const command *command) {
    assert(command->verb < VERB_COUNT);
    const syntax *form = &grammar[command->verb];
    if (!handlers[command->verb]) {
        return status_fail(SCREE_BAD_ARGUMENT, "the command is not one for the game");
    }
    fair_play_note_command(game, command);
    if (form->ends_drag) {
        TRY(run_command(game, &(struct command){.verb = VERB_RELEASE}));
    }
    return run_command(game, command);
}

scree_status game_snapshot(const game *game, world *out) {
    TRY(world_snapshot(game->world, out));
    const scree_status status = rubble_lay_into(&game->rubble, out->terrain);
    if (status.code) {
        world_release(out);
    }
    return status;
}

bool game_play_has_changed_course(const game *game) {
    return game->terrain->layout.course.has_finish &&
           (level_has_rocks_from_play(game) ||
            !terrain_texels_match(game->terrain, game->draft.terrain));
}

scree_status game_snapshot_course(const game *game, world *out) {
    if (!game->terrain->layout.course.has_finish) {
        return game_snapshot(game, out);
    }
    world course = *game->world;
    course.terrain = game->draft.terrain;
    TRY(world_snapshot(&course, out));
    layout_copy_course(&out->terrain->layout, &game->terrain->layout);
    const scree_status status = level_lay_draft_rocks(game, out->terrain);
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
    flow_float_bodies(game);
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

course_id race_course(game *game) {
    race *race = &game->race;
    if (!race->level_known) {
        race->level = best_run_course(game->reset_point.level);
        race->level_known = true;
    }
    return (course_id){layout_course_hash(&game->terrain->layout), race->level.ground,
                       race->level.materials};
}

static scree_status keep_if_best(game *game) {
    race *race = &game->race;
    /* The run was driven on whatever a still open editor had made before it. */
    if (game->editor.active) {
        TRY(level_keep_edits(game));
    }
    const course_id course = race_course(game);
    ghost *run =
        ghost_create(course, race->ticks * TICK_SECONDS, race->poses.items, race->poses.count);
    if (!run) {
        return status_no_memory();
    }
    run->by_autopilot = race->by_autopilot;
    race->is_best = race_offer_ghost(game, run);
    ghost_release(run);
    return status_ok();
}

static scree_status step_race(game *game) {
    const racer now = {.chassis = body_pose(game->buggy->chassis),
                       .spawn = game->spawn,
                       .is_driving = game_controls(game).throttle != 0,
                       .by_autopilot = game->autopilot.on,
                       .is_held = grab_holds(&game->grab, game->buggy->chassis)};
    bool finished_unhelped = false;
    TRY(race_tick(&game->race, game->terrain, &now, &finished_unhelped));
    if (finished_unhelped) {
        TRY(keep_if_best(game));
    }
    if (game->terrain->layout.open_floor && now.chassis.position.y < SIMULATION_ABYSS) {
        game->falls++;
        TRY(placement_set_down(
            game, race_return_point(&game->race, game->terrain, &game->outline, game->spawn)));
    }
    return status_ok();
}

static scree_status explode_shell(void *context, vec centre, double radius) {
    return ground_edit_blast(context, centre, radius, false);
}

scree_status game_tick(game *game) {
    game->tick++;
    const clocks before = read_clocks(game);
    TRY(editor_tick(game));
    note_edits_since(game, before, NULL);
    TRY(cannon_tick(&game->cannon, game->simulation, game->wind, explode_shell, game));
    TRY(flow_tick(game));
    if (game->buggy && game->buried) {
        return status_ok();
    }
    TRY(autopilot_tick(&game->autopilot, game_autopilot_senses(game)));
    TRY(step_bodies(game));
    props_tick(&game->props, game_ticks_since_start(game));
    if (game->buggy) {
        TRY(step_race(game));
    }
    return rubble_tick(&game->rubble, game_ticks_since_start(game), TICK_SECONDS);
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

static uint64_t hash_at(const game *game, uint64_t tick) {
    uint64_t hash = hash_mix(terrain_hash(game->terrain), tick);
    cpSpaceEachBody(game->simulation->space, hash_body, &hash);
    return hash;
}

uint64_t game_hash(const game *game) {
    return hash_at(game, game->tick);
}

uint64_t game_hash_since_start(const game *game) {
    return hash_at(game, game_ticks_since_start(game));
}
