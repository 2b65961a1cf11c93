#include "app/game/level.h"

scree_terrain *level_draft(const game *game) {
    return draft_is_in_use(&game->draft, game->terrain, game->history) ? game->draft.terrain : NULL;
}

static scree_status take_reset_point(game *game) {
    const scree_terrain *draft = level_draft(game);
    game->race.level_known = false;
    return reset_point_take(&game->reset_point, draft ? draft : game->terrain, draft != NULL,
                            history_depth(game->history));
}

void level_begin_edits(game *game) {
    game->reset_point.kept_clock = terrain_edit_clock(game->terrain);
}

scree_status level_start(game *game) {
    level_begin_edits(game); /* A blank world can start with the editor open. */
    TRY(draft_start(&game->draft, game->terrain, game->history));
    return take_reset_point(game);
}

static scree_status keep_steps(game *game) {
    reset_point_keep_steps(&game->reset_point, history_depth(game->history));
    return take_reset_point(game);
}

scree_status level_keep_edits(game *game) {
    if (terrain_edit_clock(game->terrain) == game->reset_point.kept_clock) {
        return status_ok();
    }
    game_commit(game);
    if (!game->terrain->layout.course.has_finish) {
        game->draft.finish_removed_at = 0;
    }
    TRY(keep_steps(game));
    level_begin_edits(game);
    return status_ok();
}

scree_status level_become_course(game *game) {
    game->draft.last_rock = game->rubble.made;
    TRY(terrain_restore(game->draft.terrain, game->terrain));
    game_commit(game);
    return game->editor.active ? status_ok() : keep_steps(game);
}

void level_note_removed_finish(game *game) {
    game_commit(game);
    game->draft.finish_removed_at = history_depth(game->history);
}

scree_status level_follow_history(game *game) {
    if (reset_point_is_stale(&game->reset_point, history_depth(game->history))) {
        TRY(take_reset_point(game));
    }
    return status_ok();
}

static bool is_in_draft(const game *game, const rock *rock) {
    return rock->cut_id <= game->draft.last_rock;
}

static scree_status lay(void *context, scree_terrain *terrain) {
    const rock *const *laid = context;
    return rock_lay(*laid, terrain);
}

scree_status level_follow_rock(game *game, const rock *landed) {
    const reset_point *point = &game->reset_point;
    const bool in_draft = is_in_draft(game, landed);
    if (in_draft) {
        TRY(history_amend_terrain(game->history, game->draft.terrain, landed->step, lay, &landed));
    }
    if (landed->step <= point->undo_depth && (in_draft || !point->is_of_draft)) {
        game->race.level_known = false;
        TRY(rock_lay(landed, point->level));
    }
    return status_ok();
}

scree_status level_restore(game *game) {
    bool any_falling = false;
    for (int i = game->rubble.count - 1; i >= 0; i--) {
        if (rock_is_live(&game->rubble.rocks[i])) {
            any_falling = true;
            TRY(level_follow_rock(game, &game->rubble.rocks[i]));
        }
    }
    /* A reset that changes nothing leaves a redo possible, so the rocks that wait for one must
     * stay. */
    if (any_falling) {
        TRY(rubble_settle_all(&game->rubble));
    }
    scree_terrain *draft = level_draft(game);
    if (draft) {
        TRY(reset_point_restore(&game->reset_point, draft));
    }
    return reset_point_restore(&game->reset_point, game->terrain);
}

scree_status level_lay_draft_rocks(const game *game, scree_terrain *snapshot) {
    for (int i = 0; i < game->rubble.count; i++) {
        const rock *each = &game->rubble.rocks[i];
        if (rock_is_live(each) && is_in_draft(game, each)) {
            TRY(rock_lay(each, snapshot));
        }
    }
    return status_ok();
}

bool level_has_rocks_from_play(const game *game) {
    for (int i = 0; i < game->rubble.count; i++) {
        const rock *each = &game->rubble.rocks[i];
        if (rock_is_live(each) && !is_in_draft(game, each)) {
            return true;
        }
    }
    return false;
}
