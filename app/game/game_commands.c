/* game_commands.c: the functions of the commands that are used in play. */
#include "app/game/fair_play.h"
#include "app/game/fresh_start.h"
#include "app/game/ground_edits.h"
#include "app/game/handlers.h"
#include "app/game/landslide.h"
#include "app/game/level.h"
#include "app/game/placement.h"
#include "physics/convert.h"
#include "terrain/flow/water.h"

/* Using a control takes over from the autopilot. Letting go of one does not. */
static scree_status set_control(game *game, double *control, double value) {
    if (value != 0) {
        autopilot_release(&game->autopilot);
    }
    *control = value;
    return status_ok();
}

scree_status command_throttle(game *game, const command *command) {
    return set_control(game, &game->controls.throttle, command->values[0]);
}

scree_status command_brake(game *game, const command *command) {
    return set_control(game, &game->controls.brake, command->values[0]);
}

scree_status command_lean(game *game, const command *command) {
    return set_control(game, &game->controls.lean, command->values[0]);
}

scree_status command_autopilot(game *game, const command *command) {
    if (command->values[0] != 0) {
        return fair_play_permit(game, PLAY_AUTOPILOT)
                   ? autopilot_start(&game->autopilot, game_autopilot_senses(game))
                   : status_ok();
    }
    autopilot_release(&game->autopilot);
    return status_ok();
}

scree_status command_place(game *game, const command *command) {
    return placement_set_down(game, (pose){command_point(command, 0), radians(command->values[2])});
}

scree_status command_velocity(game *game, const command *command) {
    if (game->buggy) {
        const cpVect velocity = cpvclamp(to_cpv(command_point(command, 0)), SIMULATION_MAX_SPEED);
        buggy_launch(game->buggy, from_cpv(velocity), 0);
    }
    return status_ok();
}

scree_status command_upright(game *game, const command *command) {
    (void)command;
    return placement_set_upright(game);
}

/* A reset is an edit like any other, so undoing it brings the player's work back. */
scree_status command_reset(game *game, const command *command) {
    (void)command;
    props_remove_all(&game->props);
    TRY(level_restore(game));
    game_commit(game);
    return fresh_start(game);
}

static capsule capsule_of(const command *command) {
    return (capsule){command_point(command, 0), command_point(command, 2), command->values[4]};
}

scree_status command_dig(game *game, const command *command) {
    return ground_edit_brush(game, BRUSH_DIG, capsule_of(command));
}

scree_status command_fill(game *game, const command *command) {
    return ground_edit_brush(game, BRUSH_FILL, capsule_of(command));
}

static arc_band band_of(const command *command) {
    const double *values = command->values;
    const double turn = radians(clamp(values[4] - values[3], -360, 360));
    return (arc_band){{command_point(command, 0), values[2], radians(values[3]), turn}, values[5]};
}

scree_status command_curve_dig(game *game, const command *command) {
    return ground_edit_arc(game, BRUSH_DIG, band_of(command));
}

scree_status command_curve_fill(game *game, const command *command) {
    return ground_edit_arc(game, BRUSH_FILL, band_of(command));
}

scree_status command_blast(game *game, const command *command) {
    return ground_edit_blast(game, command_point(command, 0), command->values[2],
                             game->editor.active);
}

static scree_status edit_water(game *game, const command *command,
                               scree_status (*edit)(scree_terrain *, vec, double)) {
    if (game->editor.active && level_draft(game)) {
        TRY(edit(level_draft(game), command_point(command, 0), command->values[2]));
    }
    return edit(game->terrain, command_point(command, 0), command->values[2]);
}

scree_status command_pour(game *game, const command *command) {
    return status_about("pour",
                        landslide_pour(game, command_point(command, 0), command->values[2]));
}

scree_status command_water(game *game, const command *command) {
    return edit_water(game, command, water_add);
}

scree_status command_dry(game *game, const command *command) {
    return edit_water(game, command, water_remove);
}

scree_status command_fire(game *game, const command *command) {
    if (game->buggy && fair_play_permit(game, PLAY_CANNON)) {
        const capsule barrel = cannon_fire(&game->cannon, game->buggy, radians(command->values[0]),
                                           command->values[1]);
        game_emit(game, (game_event){EVENT_FIRED, barrel});
    }
    return status_ok();
}

scree_status command_wind(game *game, const command *command) {
    game->wind = command->values[0];
    return status_ok();
}

static scree_status drop_prop(game *game, prop_kind kind, vec point) {
    return fair_play_permit(game, play_tool_of_prop(kind)) ? props_add(&game->props, kind, point)
                                                           : status_ok();
}

scree_status command_crate(game *game, const command *command) {
    return drop_prop(game, PROP_CRATE, command_point(command, 0));
}

scree_status command_ball(game *game, const command *command) {
    return drop_prop(game, PROP_BALL, command_point(command, 0));
}

/* Strokes stop where they are, so a ramp that is being dragged out is not built. */
static void abandon_strokes(game *game) {
    game->stroke.active = false;
    game->editor.stroke.active = false;
    game_commit(game);
}

/* `step` is the depth of the step that was undone or redone. */
static scree_status follow_history(game *game, int step) {
    const int rescues = game->rescues;
    rubble_follow_history(&game->rubble);
    game->buried = false; /* Room may have appeared anywhere, so the whole map is searched again. */
    placement_after_edit(game, terrain_bounds(game->terrain));
    fair_play_note_step_swapped(game, step, game->rescues != rescues);
    return level_follow_history(game);
}

scree_status command_undo(game *game, const command *command) {
    (void)command;
    abandon_strokes(game);
    /* Shells in the air are the latest thing that was done, so they are what is taken back. If
     * they were left to land, their craters would end any chance of a redo. */
    if (game->cannon.count > 0) {
        game->cannon.count = 0;
    } else if (history_undo(game->history)) {
        TRY(follow_history(game, history_depth(game->history) + 1));
    }
    return status_ok();
}

scree_status command_redo(game *game, const command *command) {
    (void)command;
    abandon_strokes(game);
    if (history_redo(game->history)) {
        TRY(follow_history(game, history_depth(game->history)));
    }
    return status_ok();
}
