#include "app/game/reset_point.h"

#include <assert.h>

scree_status reset_point_take(reset_point *point, const scree_terrain *terrain,
                              const history *history) {
    scree_terrain *snapshot = NULL;
    TRY(terrain_snapshot(terrain, &snapshot));
    terrain_destroy(point->level);
    point->level = snapshot;
    point->undo_depth = history_depth(history);
    return status_ok();
}

void reset_point_release(reset_point *point) {
    terrain_destroy(point->level);
    *point = (reset_point){0};
}

void reset_point_note_editor_opened(reset_point *point, const scree_terrain *terrain) {
    point->clock_on_editing = terrain->clock;
}

bool reset_point_is_behind_editor(const reset_point *point, const scree_terrain *terrain) {
    return terrain->clock != point->clock_on_editing;
}

bool reset_point_is_undone(const reset_point *point, const history *history) {
    return history_depth(history) < point->undo_depth;
}

scree_status reset_point_follow_rock(reset_point *point, const rock *landed, bool *changed) {
    assert(point->level);
    *changed = landed->step <= point->undo_depth;
    if (*changed) {
        TRY(rock_lay(landed, point->level));
    }
    return status_ok();
}

scree_status reset_point_restore(reset_point *point, scree_terrain *terrain) {
    assert(point->level);
    layout *kept = &point->level->layout;
    kept->has_spawn = terrain->layout.has_spawn;
    kept->spawn = terrain->layout.spawn;
    kept->course = terrain->layout.course;
    kept->open_floor = terrain->layout.open_floor;
    return terrain_restore(terrain, point->level);
}

uint64_t reset_point_ground_hash(const reset_point *point) {
    assert(point->level);
    return grid_hash(point->level->density);
}
