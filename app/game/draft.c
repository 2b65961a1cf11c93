#include "app/game/draft.h"

scree_status draft_start(draft *draft, const scree_terrain *terrain, history *history) {
    TRY(terrain_snapshot(terrain, &draft->terrain));
    history_add_terrain(history, draft->terrain);
    return status_ok();
}

void draft_release(draft *released) {
    terrain_destroy(released->terrain);
    *released = (draft){0};
}

bool draft_is_in_use(const draft *draft, const scree_terrain *terrain, const history *history) {
    return terrain->layout.course.has_finish ||
           (draft->finish_removed_at > 0 && history_depth(history) >= draft->finish_removed_at);
}

void draft_note_step(draft *draft, int depth) {
    if (draft->finish_removed_at >= depth) {
        draft->finish_removed_at = 0; /* The removal was undone, and can no longer be redone. */
    }
}
