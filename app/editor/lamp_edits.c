#include "app/editor/lamp_edits.h"

#include "app/game/handlers.h"

#include <string.h>

#define UNLAMP_RANGE 160.0
#define REACH_PER_BRUSH_RADIUS 4.0

int lamp_edit_find(const layout *layout, vec point, double range) {
    int nearest = -1;
    for (int i = 0; i < layout->lamp_count; i++) {
        const double distance = vec_distance(point, layout->lamps[i].position);
        if (distance <= range) {
            range = distance;
            nearest = i;
        }
    }
    return nearest;
}

double lamp_edit_reach(const editor *editor) {
    return clamp(REACH_PER_BRUSH_RADIUS * editor->brush.radius, LAMP_LEAST_REACH, LAMP_MOST_REACH);
}

/* A lamp that is hung exactly where another hangs replaces it. */
static scree_status hang(game *game, lamp hung) {
    scree_terrain *terrain = game->terrain;
    const box frame = terrain_bounds(terrain);
    if (!box_contains(frame, hung.position)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "a lamp must be inside the map, which is %.0f by %.0f", frame.x1,
                           frame.y1);
    }
    const int replaced = lamp_edit_find(&terrain->layout, hung.position, 0);
    if (replaced < 0 && terrain->layout.lamp_count == LAYOUT_MOST_LAMPS) {
        return status_fail(SCREE_TOO_LARGE, "a world has at most %d lamps", LAYOUT_MOST_LAMPS);
    }
    layout changed = layout_retain(&terrain->layout);
    changed.lamps[replaced < 0 ? changed.lamp_count++ : replaced] = hung;
    return terrain_set_layout(terrain, &changed);
}

static scree_status take_down(scree_terrain *terrain, int index) {
    layout changed = layout_retain(&terrain->layout);
    lamp *gone = changed.lamps + index;
    memmove(gone, gone + 1, (size_t)(--changed.lamp_count - index) * sizeof *gone);
    return terrain_set_layout(terrain, &changed);
}

scree_status lamp_edit_toggle(game *game, vec point) {
    const int index = lamp_edit_find(&game->terrain->layout, point, LAMP_PICK_RANGE);
    return index >= 0 ? take_down(game->terrain, index)
                      : hang(game, (lamp){point, lamp_edit_reach(&game->editor)});
}

scree_status command_lamp(game *game, const command *command) {
    return hang(game, (lamp){command_point(command, 0), command->values[2]});
}

scree_status command_unlamp(game *game, const command *command) {
    const int index =
        lamp_edit_find(&game->terrain->layout, command_point(command, 0), UNLAMP_RANGE);
    return index >= 0 ? take_down(game->terrain, index)
                      : status_fail(SCREE_BAD_ARGUMENT, "there is no lamp within %g units of there",
                                    UNLAMP_RANGE);
}

scree_status command_darkness(game *game, const command *command) {
    if (!artwork_is_present(&game->terrain->artwork)) {
        return command->values[0] != 0
                   ? status_ok()
                   : status_fail(SCREE_BAD_ARGUMENT,
                                 "only a world with artwork can turn darkness off; in this one "
                                 "the theme sets how dark it is");
    }
    layout changed = layout_retain(&game->terrain->layout);
    changed.darkens_artwork = command->values[0] != 0;
    return terrain_set_layout(game->terrain, &changed);
}
