#include "app/editor/course_commands.h"

#include "app/editor/editor.h"

#include <string.h>

#define UNFLAG_REACH 160.0

vec course_commands_foot(const scree_terrain *terrain, vec point) {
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

static scree_status change(const scree_terrain *terrain, const command *command, layout *changed) {
    if (command->verb == VERB_FLOOR) {
        changed->open_floor = command->values[0] != 0;
        return status_ok();
    }
    course *flags = &changed->course;
    const box frame = terrain_bounds(terrain);
    const vec foot = course_commands_foot(terrain, command_point(command, 0));
    if (command->verb == VERB_UNFLAG) {
        return remove_nearest(flags, command_point(command, 0)).code ? remove_nearest(flags, foot)
                                                                     : status_ok();
    }
    if (!box_contains(frame, foot)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "a flag must be inside the map, which is %.0f by %.0f", frame.x1,
                           frame.y1);
    }
    if (command->verb == VERB_FINISH) {
        flags->has_finish = true;
        flags->finish = foot;
    } else if (flags->checkpoint_count < COURSE_MOST_CHECKPOINTS) {
        flags->checkpoints[flags->checkpoint_count++] = foot;
    } else {
        return status_fail(SCREE_TOO_LARGE, "a course has at most %d checkpoints",
                           COURSE_MOST_CHECKPOINTS);
    }
    return status_ok();
}

scree_status course_commands_apply(scree_terrain *terrain, const command *command) {
    layout changed = terrain->layout;
    TRY(change(terrain, command, &changed));
    changed = layout_retain(&changed);
    return terrain_set_layout(terrain, &changed);
}
