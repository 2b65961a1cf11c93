#include "app/session/resizing.h"

#include "app/game/resized_world.h"
#include "app/platform/console.h"

enum { MOST_KEPT = 8 }; /* This many resizes can be undone. */

/* Whatever saves the world tells an edit by a clock that it has not seen before. */
static void overtake_clock(game *next, const scree_terrain *left) {
    const uint64_t passed = terrain_edit_clock(left) + 1;
    const uint64_t own = terrain_edit_clock(next->terrain);
    const uint64_t rise = passed > own ? passed - own : 1;
    next->terrain->clock += rise;
    next->reset_point.kept_clock += rise;
}

static scree_status carry(open_world *next, verb verb, double present, double wanted) {
    return present == wanted ? status_ok()
                             : open_world_apply(next, &(command){verb, .values = {wanted}});
}

/* These are given as commands, so that the log of the run has them. */
static scree_status carry_controls(open_world *next, const game *left) {
    const game *game = next->game;
    TRY(carry(next, VERB_WIND, game->wind, left->wind));
    TRY(carry(next, VERB_THROTTLE, game->controls.throttle, left->controls.throttle));
    TRY(carry(next, VERB_BRAKE, game->controls.brake, left->controls.brake));
    return carry(next, VERB_LEAN, game->controls.lean, left->controls.lean);
}

static scree_status carry_editor(open_world *next, const game *left) {
    editor *editor = &next->game->editor;
    const bool was_active = editor->active;
    *editor = left->editor;
    editor->active = was_active;
    next->log.has_editor_settings = false;
    return open_world_apply(next, &(command){VERB_EDIT, .values = {left->editor.active}});
}

/* Time, the controls, the editor and the view carry on into the other world. */
static scree_status switch_to(open_world **current, open_world *next) {
    open_world *left = *current;
    game *game = next->game;
    game->started_at += left->game->tick - game->tick;
    game->tick = left->game->tick;
    overtake_clock(game, left->game->terrain);
    next->log.is_on = left->log.is_on;
    game->favours_player = left->game->favours_player;
    next->scene.mode = left->scene.mode;
    next->scene.camera.zoom = next->scene.camera.wanted_zoom =
        fmin(left->scene.camera.wanted_zoom, camera_furthest_zoom(&next->scene.camera));
    minimap_release(&left->minimap);
    left->painter = NULL;
    *current = next;
    TRY(carry_editor(next, left->game));
    return carry_controls(next, left->game);
}

static void forget_oldest(open_world *newest) {
    for (int i = 0; i < MOST_KEPT && newest->earlier; i++) {
        newest = newest->earlier;
    }
    open_world_destroy(newest->earlier);
    newest->earlier = NULL;
}

scree_status resizing_resize(open_world **current, const command *command, notice *notice) {
    open_world *old = *current;
    const scree_terrain *terrain = old->game->terrain;
    const int width = (int)command->values[0], height = (int)command->values[1];
    TRY(open_world_apply(old, &(struct command){.verb = VERB_RELEASE}));
    if (width == terrain->density->width && height == terrain->density->height) {
        return status_ok();
    }
    world made;
    open_world *fresh = NULL;
    const rect map = resized_map(terrain, width, height, (int)command->values[2]);
    TRY(status_about("resize", resized_world(old->game, map, &made)));
    TRY(open_world_create_as_is(&made, old->scene.camera.aspect, &fresh));
    open_world_destroy(old->later);
    old->later = NULL;
    old->resized_at_depth = history_depth(old->game->history);
    old->resized_at_steps = old->game->steps_made;
    fresh->earlier = old;
    forget_oldest(fresh);
    const int lost = resized_count_places(&terrain->layout) -
                     resized_count_places(&fresh->game->terrain->layout);
    if (lost > 0) {
        console_say("resize: the new map leaves out %d of the spawn, flags, lamps, props and signs",
                    lost);
        notice_show(notice, "Resized, leaving out %d placed %s. Undo goes back.", lost,
                    lost == 1 ? "thing" : "things");
    } else {
        notice_show(notice, "The world is now %d by %d texels.", width, height);
    }
    return switch_to(current, fresh);
}

scree_status resizing_undo_or_redo(open_world **current, const command *command) {
    open_world *now = *current;
    game *game = now->game;
    if (!now->earlier && !now->later) {
        return open_world_apply(now, command);
    }
    game->editor.stroke.active = false; /* As with any undo, an unfinished ramp is not built. */
    TRY(open_world_apply(now, &(struct command){.verb = VERB_RELEASE}));
    const int depth = history_depth(game->history);
    open_world *next = NULL;
    if (command->verb == VERB_UNDO && now->earlier && depth == 0 && game->cannon.count == 0) {
        next = now->earlier;
        now->earlier = NULL;
        next->later = now;
    } else if (command->verb == VERB_REDO && now->later && depth == now->resized_at_depth &&
               game->steps_made == now->resized_at_steps) {
        next = now->later;
        now->later = NULL;
        next->earlier = now;
    }
    return next ? switch_to(current, next) : open_world_apply(now, command);
}
