#include "app/editor/editor.h"

#include "terrain/edit/sculpt.h"
#include "terrain/edit/wall.h"
#include <stdlib.h>

#define SPACING_SHARE 0.2      /* Of the radius, between dabs. */
#define SCULPT_REACH_RADII 3.0 /* No brush moves a floor further away than these two. */
#define SCULPT_REACH_TEXELS 4.0
enum { TICKS_PER_HELD_DAB = 8 };

editor editor_default(void) {
    return (editor){.brush = {.radius = 96, .falloff = 0.5, .strength = 1},
                    .limits = PAINT_UNLIMITED};
}

layer_kind editor_kind_of(tool tool) {
    if (tool == TOOL_PAINT || tool == TOOL_ERASE) {
        return LAYER_MATERIAL;
    }
    return tool == TOOL_DECORATE || tool == TOOL_CLEAR ? LAYER_DECORATION : LAYER_KINDS;
}

int editor_selection(const editor *editor, const scree_terrain *terrain, layer_kind kind) {
    return min_int(editor->selected[kind], terrain->layout.stacks[kind].count - 1);
}

vec editor_aim(const editor *editor, const scree_terrain *terrain, vec pointer) {
    const bool moves_floor =
        editor->tool == TOOL_RAISE || editor->tool == TOOL_LOWER || editor->tool == TOOL_FLATTEN;
    vec floor;
    return moves_floor && dab_pick_floor(terrain, pointer, EDITOR_PICK_RANGE, &floor) ? floor
                                                                                      : pointer;
}

static scree_status apply_shape(const editor *editor, scree_terrain *terrain, const dab *touch) {
    switch (editor->tool) {
    case TOOL_DIG:
    case TOOL_FILL:
        return sculpt_disc(terrain, touch, editor->tool == TOOL_DIG ? BRUSH_DIG : BRUSH_FILL);
    case TOOL_RAISE:
    case TOOL_LOWER:
        return sculpt_lift(terrain, touch, editor->tool == TOOL_RAISE ? 1 : -1);
    case TOOL_FLATTEN:
        return sculpt_flatten(terrain, touch, editor->pressed_at.y);
    case TOOL_SMOOTH:
        return sculpt_smooth(terrain, touch);
    case TOOL_ROUGHEN:
        return sculpt_roughen(terrain, touch, editor->seed);
    default:
        return sculpt_ramp(terrain, touch, editor->brush.centre);
    }
}

static scree_status sculpt(const editor *editor, scree_terrain *terrain, const dab *touch) {
    const vec end = editor->tool == TOOL_RAMP ? editor->brush.centre : touch->centre;
    patch before;
    TRY(wall_remember(
        terrain,
        box_around(touch->centre, end,
                   SCULPT_REACH_RADII * touch->radius + SCULPT_REACH_TEXELS * terrain->texel_size),
        &before));
    scree_status status = apply_shape(editor, terrain, touch);
    status = status.code ? status : wall_follow_edit(terrain, &before);
    free(before.texels);
    return status;
}

static scree_status dab_at(const editor *editor, scree_terrain *terrain, vec pointer) {
    const double reach = editor->brush.radius + 2 * terrain->texel_size + EDITOR_PICK_RANGE;
    if (!box_contains(box_grow(terrain_bounds(terrain), reach), pointer)) {
        return status_ok();
    }
    dab touch = editor->brush;
    touch.centre = editor_aim(editor, terrain, pointer);
    const tool tool = editor->tool;
    const layer_kind kind = editor_kind_of(tool);
    if (kind != LAYER_KINDS) {
        const int index = editor_selection(editor, terrain, kind);
        return index < 0 ? status_ok()
                         : paint_mask(terrain, &terrain->layout.stacks[kind].items[index], &touch,
                                      &editor->limits, tool == TOOL_ERASE || tool == TOOL_CLEAR);
    }
    if (tool == TOOL_WALL || tool == TOOL_UNWALL) {
        return wall_paint(terrain, touch.centre, touch.radius, tool == TOOL_UNWALL);
    }
    /* A ramp waits for the release. */
    return tool == TOOL_RAMP ? status_ok() : sculpt(editor, terrain, &touch);
}

scree_status editor_press(editor *editor, scree_terrain *terrain, vec point) {
    const layer_kind kind = editor_kind_of(editor->tool);
    if (kind != LAYER_KINDS && editor_selection(editor, terrain, kind) < 0) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no %s to paint; add one first",
                           kind == LAYER_MATERIAL ? "layer" : "decoration");
    }
    stroke_begin_path(&editor->stroke, point, fmax(1, SPACING_SHARE * editor->brush.radius));
    editor->brush.centre = point;
    editor->pressed_at = editor_aim(editor, terrain, point);
    editor->held_ticks = 0;
    return dab_at(editor, terrain, point);
}

scree_status editor_move(editor *editor, scree_terrain *terrain, vec point) {
    editor->brush.centre = point;
    for (capsule step; stroke_advance(&editor->stroke, point, &step);) {
        editor->held_ticks = 0;
        TRY(dab_at(editor, terrain, step.from));
    }
    return status_ok();
}

scree_status editor_release(editor *editor, scree_terrain *terrain) {
    const bool was_ramp = editor->stroke.active && editor->tool == TOOL_RAMP;
    editor->stroke.active = false;
    dab touch = editor->brush;
    touch.centre = editor->pressed_at;
    return was_ramp && vec_distance(touch.centre, editor->brush.centre) > terrain->texel_size
               ? sculpt(editor, terrain, &touch)
               : status_ok();
}

scree_status editor_tick(editor *editor, scree_terrain *terrain) {
    const bool due = editor->stroke.active && ++editor->held_ticks % TICKS_PER_HELD_DAB == 0;
    return due ? dab_at(editor, terrain, editor->brush.centre) : status_ok();
}
