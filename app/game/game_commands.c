/* game_commands.c: what each command does to the game. */
#include "app/editor/editor_commands.h"
#include "app/game/game.h"
#include "app/game/ground_edits.h"
#include "app/game/placement.h"
#include "physics/convert.h"

static scree_status release(game *game) {
    grab_end(&game->grab);
    game->stroke.active = false;
    const scree_status status = editor_commands_release(game);
    game_commit(game);
    return status;
}

static scree_status press(game *game, const command *command) {
    const vec point = command_point(command, 0);
    TRY(release(game));
    if (game->editor.active) {
        return editor_commands_apply(game, command);
    }
    if (!grab_begin(&game->grab, game->simulation->space, point)) {
        stroke_begin(&game->stroke, game->terrain, point);
    }
    return status_ok();
}

static scree_status move(game *game, vec point) {
    if (grab_is_holding(&game->grab)) {
        grab_move(&game->grab, point);
    }
    for (capsule dab; stroke_advance(&game->stroke, point, &dab);) {
        TRY(ground_edit_brush(game, game->stroke.mode, dab));
    }
    return status_ok();
}

static scree_status brush_as_one_step(game *game, brush_mode mode, const command *command) {
    game_commit(game);
    const capsule shape = {command_point(command, 0), command_point(command, 2),
                           command->values[4]};
    const scree_status status = ground_edit_brush(game, mode, shape);
    game_commit(game);
    return status;
}

static scree_status step_history(game *game, bool (*step)(history *)) {
    game->stroke.active = game->editor.stroke.active = false;
    game_commit(game);
    /* Shells in the air are the latest thing done, and landing would end any chance of a redo. */
    const bool recalls_shells = step == history_undo && game->cannon.count > 0;
    game->cannon.count = recalls_shells ? 0 : game->cannon.count;
    if (recalls_shells || !step(game->history)) {
        return status_ok();
    }
    rubble_follow_history(game);
    game->buried = false; /* Room may have appeared anywhere, so the whole map is searched again. */
    placement_after_edit(game, terrain_bounds(game->terrain));
    return editor_commands_after_undo(game);
}

/* A reset is an edit like any other, so undoing it brings the player's work back. */
static scree_status reset(game *game) {
    TRY(release(game));
    TRY(rubble_settle_all(game));
    props_clear(game);
    autopilot_release(&game->autopilot);
    game->cannon.count = 0;
    game->original->layout.has_spawn = game->terrain->layout.has_spawn;
    game->original->layout.spawn = game->terrain->layout.spawn;
    game->original->layout.course = game->terrain->layout.course;
    game->original->layout.open_floor = game->terrain->layout.open_floor;
    TRY(terrain_restore(game->terrain, game->original));
    game_commit(game);
    return placement_respawn(game);
}

/* Using a control takes over from the autopilot. */
static scree_status set_control(game *game, verb control, double value) {
    if (control == VERB_AUTOPILOT || value != 0) {
        autopilot_release(&game->autopilot);
    }
    if (control == VERB_AUTOPILOT) {
        return value != 0 ? autopilot_start(game) : status_ok();
    }
    buggy_controls *held = &game->controls;
    *(control == VERB_THROTTLE ? &held->throttle
      : control == VERB_BRAKE  ? &held->brake
                               : &held->lean) = value;
    return status_ok();
}

/* Whether it does what no player in a race can. */
static bool is_help(verb verb) {
    return verb == VERB_PLACE || verb == VERB_VELOCITY || verb == VERB_DIG || verb == VERB_FILL ||
           verb == VERB_BLAST;
}

scree_status game_apply(game *game, const command *command) {
    const vec point = command_point(command, 0);
    game->race.helped |= is_help(command->verb) && game->race.phase != RACE_FINISHED;
    switch (command->verb) {
    case VERB_THROTTLE:
    case VERB_BRAKE:
    case VERB_LEAN:
    case VERB_AUTOPILOT:
        return set_control(game, command->verb, command->values[0]);
    case VERB_PLACE:
        return placement_set_down(game, (pose){point, radians(command->values[2])});
    case VERB_VELOCITY:
        if (game->buggy) {
            buggy_launch(game->buggy, from_cpv(cpvclamp(to_cpv(point), SIMULATION_MAX_SPEED)), 0);
        }
        break;
    case VERB_UPRIGHT:
        return placement_set_upright(game);
    case VERB_RESET:
        return reset(game);
    case VERB_PRESS:
        return press(game, command);
    case VERB_MOVE:
        return game->editor.active ? editor_commands_apply(game, command) : move(game, point);
    case VERB_RELEASE:
        return release(game);
    case VERB_DIG:
    case VERB_FILL:
        return brush_as_one_step(game, command->verb == VERB_DIG ? BRUSH_DIG : BRUSH_FILL, command);
    case VERB_BLAST:
        return ground_edit_blast(game, point, command->values[2], game->editor.active);
    case VERB_FIRE:
        cannon_fire(game, radians(command->values[0]),
                    command->values[1] > 0 ? command->values[1] : CANNON_SPEED);
        break;
    case VERB_WIND:
        game->wind = command->values[0];
        break;
    case VERB_CRATE:
    case VERB_BALL:
        return props_drop(game, command->verb == VERB_CRATE ? PROP_CRATE : PROP_BALL, point);
    case VERB_UNDO:
    case VERB_REDO:
        return step_history(game, command->verb == VERB_UNDO ? history_undo : history_redo);
    default:
        TRY(release(game));
        return editor_commands_apply(game, command);
    }
    return status_ok();
}
