/* drag.c: the commands of the left mouse button. */
#include "app/editor/editor.h"
#include "app/game/fair_play.h"
#include "app/game/ground_edits.h"
#include "app/game/handlers.h"

scree_status command_press(game *game, const command *command) {
    const vec point = command_point(command, 0);
    if (game->editor.active) {
        return editor_press(game, point);
    }
    if (fair_play_permit(game, fair_play_tool_at(game, point)) &&
        !grab_begin(&game->grab, game->simulation->space, point)) {
        stroke_begin(&game->stroke, game->terrain, point);
    }
    return status_ok();
}

scree_status command_move(game *game, const command *command) {
    const vec point = command_point(command, 0);
    if (game->editor.active) {
        return editor_move(game, point);
    }
    if (grab_is_holding(&game->grab)) {
        grab_move(&game->grab, point);
    }
    for (capsule dab; stroke_advance(&game->stroke, point, &dab);) {
        game->stroke.active =
            fair_play_permit(game, game->stroke.mode == BRUSH_FILL ? PLAY_PULL : PLAY_DIG);
        if (game->stroke.active) {
            TRY(ground_edit_dab(game, dab));
        }
    }
    return status_ok();
}

scree_status command_release(game *game, const command *command) {
    (void)command;
    grab_end(&game->grab);
    game->stroke.active = false;
    const scree_status status = editor_release(game);
    game_commit(game);
    return status;
}
