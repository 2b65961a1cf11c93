#include "app/editor/editor.h"

#include "app/game/level.h"
#include "app/game/placement.h"
#include "terrain/edit/wall.h"

#include <assert.h>

#define SPACING_SHARE 0.2 /* The distance between dabs, as a share of the radius. */
/* No tool changes the density further from its dab than these radii and texels together. */
#define SCULPT_REACH_RADII 3.0
#define SCULPT_REACH_TEXELS 4.0
/* The field is smoothed, so a disc of under 0.78 texels that falls between four of them leaves no
 * hole. */
#define LEAST_RADIUS_TEXELS 0.875
enum { TICKS_PER_HELD_DAB = 8 };

static const tool *tool_at(int index) {
    assert(index >= 0);
    assert(index < tool_count);
    return &tools[index];
}

layer_kind editor_kind_of(int tool_index) {
    const tool *chosen = tool_at(tool_index);
    return chosen->paints_layer ? chosen->stack : LAYER_KINDS;
}

double editor_least_radius(const scree_terrain *terrain) {
    return LEAST_RADIUS_TEXELS * terrain->texel_size;
}

double editor_least_radius_of_tool(const editor *editor, const scree_terrain *terrain) {
    return tool_at(editor->tool)->paints_layer ? EDITOR_LEAST_RADIUS : editor_least_radius(terrain);
}

void editor_fit_brush(editor *editor, const scree_terrain *terrain) {
    editor->brush.radius = fmax(editor->asked_radius, editor_least_radius_of_tool(editor, terrain));
}

vec editor_aim(const editor *editor, const scree_terrain *terrain, vec pointer) {
    vec floor;
    if (tool_at(editor->tool)->aims_at_floor &&
        dab_pick_floor(terrain, pointer, EDITOR_PICK_RANGE, &floor)) {
        return floor;
    }
    return pointer;
}

typedef struct sculpting {
    const editor *editor;
    tool_brush *brush;
    dab touch;
} sculpting;

static scree_status run_brush(void *context, scree_terrain *terrain) {
    const sculpting *job = context;
    return job->brush(job->editor, terrain, &job->touch);
}

/* The job may change the ground in and around `core`. */
static scree_status sculpt(scree_terrain *terrain, sculpting job, box core) {
    const double reach =
        SCULPT_REACH_RADII * job.touch.radius + SCULPT_REACH_TEXELS * terrain->texel_size;
    return wall_edit_ground(terrain, box_grow(core, reach), run_brush, &job);
}

static scree_status dab_terrain(const editor *editor, scree_terrain *terrain, vec pointer) {
    const double reach = editor->brush.radius + 2 * terrain->texel_size + EDITOR_PICK_RANGE;
    if (!box_contains(box_grow(terrain_bounds(terrain), reach), pointer)) {
        return status_ok();
    }
    const tool *chosen = tool_at(editor->tool);
    dab touch = editor->brush;
    touch.centre = editor_aim(editor, terrain, pointer);
    if (chosen->sculpt) {
        return sculpt(terrain, (sculpting){editor, chosen->sculpt, touch},
                      box_around(touch.centre, touch.centre, 0));
    }
    if (chosen->paint) {
        return chosen->paint(editor, terrain, &touch);
    }
    return status_ok();
}

static scree_status dab_at(game *game, vec pointer) {
    if (level_draft(game)) {
        TRY(dab_terrain(&game->editor, level_draft(game), pointer));
    }
    return dab_terrain(&game->editor, game->terrain, pointer);
}

static scree_status begin_stroke(game *game, vec point) {
    editor *editor = &game->editor;
    const scree_terrain *terrain = game->terrain;
    const layer_kind kind = editor_kind_of(editor->tool);
    if (kind != LAYER_KINDS && editor_selection(editor, terrain, kind) < 0) {
        return status_fail(SCREE_BAD_ARGUMENT, "there is no %s to paint; add one first",
                           kind == LAYER_MATERIAL ? "layer" : "decoration");
    }
    stroke_begin_path(&editor->stroke, point, fmax(1, SPACING_SHARE * editor->brush.radius));
    editor->brush.centre = point;
    editor->pressed_at = editor_aim(editor, terrain, point);
    editor->sketch = curve_sketch_begin(terrain, point, editor->brush.radius);
    editor->held_ticks = 0;
    return dab_at(game, point);
}

static scree_status extend_stroke(game *game, vec point) {
    editor *editor = &game->editor;
    editor->brush.centre = point;
    curve_sketch_extend(&editor->sketch, point);
    for (capsule step; stroke_advance(&editor->stroke, point, &step);) {
        editor->held_ticks = 0;
        TRY(dab_at(game, step.from));
    }
    return status_ok();
}

static scree_status end_stroke(game *game) {
    editor *editor = &game->editor;
    tool_brush *span = tool_at(editor->tool)->span;
    const bool was_active = editor->stroke.active;
    editor->stroke.active = false;
    dab touch = editor->brush;
    touch.centre = editor->pressed_at;
    if (was_active && span &&
        vec_distance(touch.centre, editor->brush.centre) > game->terrain->texel_size) {
        const sculpting job = {editor, span, touch};
        const box core = tool_at(editor->tool)->span_bounds(editor);
        if (level_draft(game)) {
            TRY(sculpt(level_draft(game), job, core));
        }
        return sculpt(game->terrain, job, core);
    }
    return status_ok();
}

/* Frees the buggy if the tool has changed the ground since the terrain's clock read `clock`. */
static void keep_buggy_clear(game *game, uint64_t clock) {
    const editor *editor = &game->editor;
    if (game->terrain->clock == clock || tool_at(editor->tool)->paints_layer) {
        return;
    }
    /* A buried buggy looks for room where the tool is. Any other only checks its own spot. */
    const vec at = editor_aim(editor, game->terrain, editor->brush.centre);
    placement_after_edit(game, game->buried ? box_around(at, at, editor->brush.radius)
                                            : terrain_bounds(game->terrain));
}

scree_status editor_press(game *game, vec point) {
    const uint64_t clock = game->terrain->clock;
    tool_click *click = tool_at(game->editor.tool)->click;
    const scree_status status = click ? click(game, point) : begin_stroke(game, point);
    keep_buggy_clear(game, clock);
    return status;
}

scree_status editor_move(game *game, vec point) {
    const uint64_t clock = game->terrain->clock;
    const scree_status status = extend_stroke(game, point);
    keep_buggy_clear(game, clock);
    return status;
}

scree_status editor_release(game *game) {
    const uint64_t clock = game->terrain->clock;
    const scree_status status = end_stroke(game);
    keep_buggy_clear(game, clock);
    return status;
}

scree_status editor_tick(game *game) {
    editor *editor = &game->editor;
    if (!editor->stroke.active || ++editor->held_ticks % TICKS_PER_HELD_DAB != 0) {
        return status_ok();
    }
    const uint64_t clock = game->terrain->clock;
    const scree_status status = dab_at(game, editor->brush.centre);
    keep_buggy_clear(game, clock);
    return status;
}
