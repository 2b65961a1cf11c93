#include "app/editor/editor_commands.h"

#include "app/editor/course_commands.h"
#include "app/editor/layer_commands.h"
#include "app/game/ground_edits.h"
#include "app/game/placement.h"
#include "physics/bodies/spawn.h"

#include <string.h>

/* Passes a tool's result on, once the buggy is out of any ground that it has made. */
static scree_status after_tool(game *game, uint64_t clock, scree_status status) {
    if (game->terrain->clock != clock && editor_kind_of(game->editor.tool) == LAYER_KINDS) {
        /* A buried buggy looks for room where the tool is; any other only checks its own spot. */
        const editor *editor = &game->editor;
        const vec at = editor_aim(editor, game->terrain, editor->brush.centre);
        placement_after_edit(game, game->buried ? box_around(at, at, editor->brush.radius)
                                                : terrain_bounds(game->terrain));
    }
    return status;
}

scree_status editor_commands_release(game *game) {
    const uint64_t clock = game->terrain->clock;
    return after_tool(game, clock, editor_release(&game->editor, game->terrain));
}

scree_status editor_commands_tick(game *game) {
    const uint64_t clock = game->terrain->clock;
    return after_tool(game, clock, editor_tick(&game->editor, game->terrain));
}

static scree_status set_spawn(game *game, pose where) {
    const box frame = terrain_bounds(game->terrain);
    if (!box_contains(frame, where.position)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "the spawn must be inside the map, which is %.0f by %.0f", frame.x1,
                           frame.y1);
    }
    layout changed = layout_retain(&game->terrain->layout);
    changed.has_spawn = true;
    changed.spawn = (pose){where.position, wrap_angle(where.angle)};
    TRY(terrain_set_layout(game->terrain, &changed));
    return placement_respawn(game);
}

static scree_status press(game *game, vec point) {
    if (game->editor.tool == TOOL_BLAST) {
        return ground_edit_blast(game, point, game->editor.brush.radius, true);
    }
    if (game->editor.tool >= TOOL_CHECKPOINT) {
        const verb flag = VERB_CHECKPOINT + (game->editor.tool - TOOL_CHECKPOINT);
        return course_commands_apply(game->terrain, &(command){flag, .values = {point.x, point.y}});
    }
    if (game->editor.tool != TOOL_SPAWN) {
        return editor_press(&game->editor, game->terrain, point);
    }
    pose standing;
    vec floor;
    const bool stands = dab_pick_floor(game->terrain, point, EDITOR_PICK_RANGE, &floor) &&
                        spawn_stand_below(game->terrain, &game->outline,
                                          (vec){floor.x, floor.y + BUGGY_RIDE_HEIGHT}, &standing);
    return set_spawn(game, stands ? standing : (pose){point, 0});
}

static scree_status keep_as_original(game *game) {
    scree_terrain *made = NULL;
    TRY(terrain_snapshot(game->terrain, &made));
    terrain_destroy(game->original);
    game->original = made;
    game->original_depth = history_depth(game->history);
    game->race.ground_known = false;
    game->race.helped |= game->race.phase == RACE_RUNNING;
    return status_ok();
}

scree_status editor_commands_after_undo(game *game) {
    return history_depth(game->history) < game->original_depth ? keep_as_original(game)
                                                               : status_ok();
}

/* What has been made in the editor is the level, so a reset comes back to it. */
static scree_status set_active(game *game, bool active) {
    const bool was_active = game->editor.active;
    game->editor.active = active;
    if (active) {
        autopilot_release(&game->autopilot);
    }
    if (!was_active) {
        game->clock_on_editing = game->terrain->clock;
    }
    return !active && game->terrain->clock != game->clock_on_editing ? keep_as_original(game)
                                                                     : status_ok();
}

static scree_status change_setting(game *game, const command *command) {
    editor *editor = &game->editor;
    const double *values = command->values;
    switch (command->verb) {
    case VERB_EDIT:
        return set_active(game, values[0] != 0);
    case VERB_TOOL:
        editor->tool = (tool)values[0];
        return set_active(game, true);
    case VERB_BRUSH:
        editor->brush = (dab){editor->brush.centre, values[0], values[1], values[2]};
        break;
    case VERB_SEED:
        editor->seed = (uint64_t)values[0];
        break;
    case VERB_LIMIT_SLOPE:
        editor->limits.least_slope = fmin(values[0], values[1]);
        editor->limits.most_slope = fmax(values[0], values[1]);
        break;
    case VERB_LIMIT_HEIGHT:
        editor->limits.least_height = fmin(values[0], values[1]);
        editor->limits.most_height = fmax(values[0], values[1]);
        break;
    case VERB_LIMIT_NONE:
        editor->limits = PAINT_UNLIMITED;
        break;
    case VERB_SPAWN:
        return set_spawn(game, (pose){command_point(command, 0), radians(values[2])});
    default:
        if (course_commands_take(command->verb)) {
            return course_commands_apply(game->terrain, command);
        }
        return layer_commands_take(command->verb)
                   ? layer_commands_apply(editor, game->terrain, command)
                   : status_fail(SCREE_BAD_ARGUMENT, "the command is not one for the game");
    }
    return status_ok();
}

scree_status editor_commands_apply(game *game, const command *command) {
    const uint64_t clock = game->terrain->clock;
    if (command->verb == VERB_PRESS) {
        return after_tool(game, clock, press(game, command_point(command, 0)));
    }
    if (command->verb == VERB_MOVE) {
        return after_tool(game, clock,
                          editor_move(&game->editor, game->terrain, command_point(command, 0)));
    }
    const scree_status status = change_setting(game, command);
    game_commit(game);
    return status;
}

scree_status editor_commands_blank_world(const world *like, int width, int height, world *out) {
    *out = (world){0};
    TRY(terrain_create(width, height, like->terrain->texel_size, &out->terrain));
    /* It came from no image, but the one that was opened must still never be overwritten. */
    memcpy(out->rule, like->rule, sizeof out->rule);
    scree_status status = status_ok();
    const int floor = height / 3;
    for (int left = 0; left < width && !status.code; left += GRID_CHUNK) {
        uint8_t row[GRID_CHUNK];
        memset(row, 255, sizeof row);
        status = terrain_write(out->terrain, out->terrain->density,
                               (rect){left, 0, left + GRID_CHUNK, floor}, row, 0);
    }
    if (status.code) {
        world_release(out);
    }
    return status;
}
