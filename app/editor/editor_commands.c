/* editor_commands.c: the commands for the editor's settings, the course and the light. */
#include "app/editor/course_edits.h"
#include "app/editor/editor.h"
#include "app/editor/lamp_edits.h"
#include "app/game/handlers.h"
#include "app/game/level.h"
#include "app/game/placement.h"

#include <assert.h>

static void open_editor(game *game) {
    autopilot_release(&game->autopilot);
    if (!game->editor.active) {
        level_begin_edits(game);
    }
    game->editor.active = true;
}

/* What has been made in the editor is the level, so a reset comes back to it. */
static scree_status close_editor(game *game) {
    const bool was_active = game->editor.active;
    game->editor.active = false;
    if (was_active) {
        TRY(level_keep_edits(game));
    }
    return status_ok();
}

scree_status command_edit(game *game, const command *command) {
    if (command->values[0] == 0) {
        return close_editor(game);
    }
    open_editor(game);
    return status_ok();
}

scree_status command_tool(game *game, const command *command) {
    assert(command->values[0] < tool_count);
    game->editor.tool = (int)command->values[0];
    editor_fit_brush(&game->editor, game->terrain);
    open_editor(game);
    return status_ok();
}

scree_status command_brush(game *game, const command *command) {
    dab *brush = &game->editor.brush;
    game->editor.asked_radius = command->values[0];
    editor_fit_brush(&game->editor, game->terrain);
    brush->falloff = command->values[1];
    brush->strength = command->values[2];
    return status_ok();
}

scree_status command_seed(game *game, const command *command) {
    game->editor.seed = (uint64_t)command->values[0];
    return status_ok();
}

scree_status command_limit_slope(game *game, const command *command) {
    game->editor.limits.least_slope = fmin(command->values[0], command->values[1]);
    game->editor.limits.most_slope = fmax(command->values[0], command->values[1]);
    return status_ok();
}

scree_status command_limit_height(game *game, const command *command) {
    game->editor.limits.least_height = fmin(command->values[0], command->values[1]);
    game->editor.limits.most_height = fmax(command->values[0], command->values[1]);
    return status_ok();
}

scree_status command_limit_none(game *game, const command *command) {
    (void)command;
    game->editor.limits = PAINT_UNLIMITED;
    return status_ok();
}

scree_status command_spawn(game *game, const command *command) {
    return placement_move_spawn(game,
                                (pose){command_point(command, 0), radians(command->values[2])});
}

scree_status command_checkpoint(game *game, const command *command) {
    return course_edit_add_checkpoint(game, command_point(command, 0));
}

scree_status command_finish(game *game, const command *command) {
    return course_edit_set_finish(game, command_point(command, 0));
}

scree_status command_unflag(game *game, const command *command) {
    return course_edit_remove_flag(game, command_point(command, 0));
}

scree_status command_floor(game *game, const command *command) {
    return course_edit_set_floor(game->terrain, command->values[0] != 0);
}

scree_status command_lamp(game *game, const command *command) {
    return lamp_edit_hang(game->terrain, (lamp){command_point(command, 0), command->values[2]});
}

scree_status command_unlamp(game *game, const command *command) {
    return lamp_edit_remove(game->terrain, command_point(command, 0));
}

scree_status command_darkness(game *game, const command *command) {
    return lamp_edit_set_darkness(game->terrain, command->values[0] != 0);
}
