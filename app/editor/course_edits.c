#include "app/editor/course_edits.h"

#include "app/game/level.h"
#include "physics/bodies/spawn.h"
#include "terrain/io/course_file.h"

#include <string.h>

#define UNFLAG_REACH 160.0

vec course_edit_flag_foot(const scree_terrain *terrain, vec point) {
    vec floor;
    return dab_pick_floor(terrain, point, EDITOR_PICK_RANGE, &floor) &&
                   box_contains(terrain_bounds(terrain), floor)
               ? floor
               : point;
}

static scree_status remove_nearest(course *flags, vec point) {
    int nearest = -1;
    double least = UNFLAG_REACH;
    for (int i = 0; i < flags->checkpoint_count + flags->has_finish; i++) {
        const double distance = vec_distance(
            point, i < flags->checkpoint_count ? flags->checkpoints[i] : flags->finish);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    if (nearest < 0) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no flag within %g units of there",
                           UNFLAG_REACH);
    }
    if (nearest == flags->checkpoint_count) {
        flags->has_finish = false;
    } else {
        vec *gone = flags->checkpoints + nearest;
        memmove(gone, gone + 1, (size_t)(--flags->checkpoint_count - nearest) * sizeof *gone);
    }
    return status_ok();
}

static scree_status set_course(scree_terrain *terrain, const course *flags) {
    layout changed = layout_retain(&terrain->layout);
    changed.course = *flags;
    return terrain_set_layout(terrain, &changed);
}

/* The editor stands a flag on the course's own ground, so that a reset does not bury one that was
 * placed in a crater. */
static scree_status find_foot_in_map(const game *game, vec point, vec *foot) {
    const scree_terrain *draft = game->editor.active ? level_draft(game) : NULL;
    const scree_terrain *terrain = draft ? draft : game->terrain;
    const box frame = terrain_bounds(terrain);
    *foot = course_edit_flag_foot(terrain, point);
    if (!box_contains(frame, *foot)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "a flag must be inside the map, which is %.0f by %.0f", frame.x1,
                           frame.y1);
    }
    return status_ok();
}

scree_status course_edit_add_checkpoint(game *game, vec point) {
    scree_terrain *terrain = game->terrain;
    course flags = terrain->layout.course;
    vec foot;
    TRY(find_foot_in_map(game, point, &foot));
    if (flags.checkpoint_count == COURSE_MOST_CHECKPOINTS) {
        return status_fail(SCREE_TOO_LARGE, "a course has at most %d checkpoints",
                           COURSE_MOST_CHECKPOINTS);
    }
    flags.checkpoints[flags.checkpoint_count++] = foot;
    return set_course(terrain, &flags);
}

scree_status course_edit_set_finish(game *game, vec point) {
    const bool was_course = level_draft(game) != NULL;
    course flags = game->terrain->layout.course;
    TRY(find_foot_in_map(game, point, &flags.finish));
    flags.has_finish = true;
    TRY(set_course(game->terrain, &flags));
    if (!was_course) {
        TRY(level_become_course(game));
    }
    return status_ok();
}

/* The start stays where it was last found, unless the floor there has gone. */
static scree_status fix_spawn(game *game) {
    pose spawn = game->spawn, standing;
    const bool has_floor = game->has_spawn && spawn_stand_below(game->terrain, &game->outline,
                                                                spawn.position, &standing);
    if (!has_floor && !spawn_find(game->terrain, &game->outline, &spawn)) {
        return status_ok();
    }
    layout changed = layout_retain(&game->terrain->layout);
    changed.has_spawn = true;
    changed.spawn = (pose){spawn.position, course_file_nearest_angle(spawn.angle)};
    return terrain_set_layout(game->terrain, &changed);
}

scree_status course_edit_lay_out_race(game *game, vec finish) {
    vec foot;
    TRY(find_foot_in_map(game, finish, &foot));
    if (!game->terrain->layout.has_spawn) {
        TRY(fix_spawn(game));
    }
    return course_edit_set_finish(game, finish);
}

scree_status course_edit_remove_flag(game *game, vec point) {
    course flags = game->terrain->layout.course;
    const bool had_finish = flags.has_finish;
    if (remove_nearest(&flags, point).code) {
        TRY(remove_nearest(&flags, course_edit_flag_foot(game->terrain, point)));
    }
    TRY(set_course(game->terrain, &flags));
    if (had_finish && !flags.has_finish) {
        level_note_removed_finish(game);
    }
    return status_ok();
}

scree_status course_edit_set_floor(scree_terrain *terrain, bool open) {
    layout changed = layout_retain(&terrain->layout);
    changed.open_floor = open;
    return terrain_set_layout(terrain, &changed);
}
