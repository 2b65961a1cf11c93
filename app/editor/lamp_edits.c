#include "app/editor/lamp_edits.h"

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

scree_status lamp_edit_hang(scree_terrain *terrain, lamp hung) {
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
    return index >= 0
               ? take_down(game->terrain, index)
               : lamp_edit_hang(game->terrain, (lamp){point, lamp_edit_reach(&game->editor)});
}

scree_status lamp_edit_remove(scree_terrain *terrain, vec point) {
    const int index = lamp_edit_find(&terrain->layout, point, UNLAMP_RANGE);
    return index >= 0 ? take_down(terrain, index)
                      : status_fail(SCREE_BAD_ARGUMENT, "there is no lamp within %g units of there",
                                    UNLAMP_RANGE);
}

scree_status lamp_edit_set_darkness(scree_terrain *terrain, bool dark) {
    if (!artwork_is_present(&terrain->artwork)) {
        return dark ? status_ok()
                    : status_fail(SCREE_BAD_ARGUMENT,
                                  "only a world with artwork can turn darkness off; in this one "
                                  "the theme sets how dark it is");
    }
    layout changed = layout_retain(&terrain->layout);
    changed.darkens_artwork = dark;
    return terrain_set_layout(terrain, &changed);
}
