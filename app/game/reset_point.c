#include "app/game/reset_point.h"

#include <assert.h>

scree_status reset_point_take(reset_point *point, const scree_terrain *source, bool is_of_draft,
                              int depth) {
    scree_terrain *snapshot = NULL;
    TRY(terrain_snapshot(source, &snapshot));
    terrain_destroy(point->level);
    point->level = snapshot;
    point->is_of_draft = is_of_draft;
    point->undo_depth = depth;
    return status_ok();
}

void reset_point_release(reset_point *point) {
    terrain_destroy(point->level);
    *point = (reset_point){0};
}

void reset_point_note_step(reset_point *point, int depth, bool in_editor) {
    /* The new step has replaced every step that was undone. */
    point->kept_depth = min_int(point->kept_depth, depth - 1);
    point->edited_depth = in_editor ? depth : min_int(point->edited_depth, depth - 1);
}

void reset_point_keep_steps(reset_point *point, int depth) {
    point->kept_depth = max_int(depth, max_int(point->kept_depth, point->edited_depth));
}

bool reset_point_is_stale(const reset_point *point, int depth) {
    return depth <= point->kept_depth && depth != point->undo_depth;
}

scree_status reset_point_restore(reset_point *point, scree_terrain *terrain) {
    assert(point->level);
    layout_copy_course(&point->level->layout, &terrain->layout);
    return terrain_restore(terrain, point->level);
}
