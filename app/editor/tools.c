#include "app/editor/tools.h"

#include "app/editor/course_edits.h"
#include "app/editor/lamp_edits.h"
#include "app/editor/rule_edits.h"
#include "app/game/ground_edits.h"
#include "app/game/landslide.h"
#include "app/game/placement.h"
#include "physics/bodies/spawn.h"
#include "terrain/edit/sculpt.h"
#include "terrain/edit/wall.h"
#include "terrain/flow/water.h"

static scree_status dig(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return sculpt_disc(terrain, touch, BRUSH_DIG);
}

static scree_status fill(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return sculpt_disc(terrain, touch, BRUSH_FILL);
}

static scree_status raise_floor(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return sculpt_lift(terrain, touch, 1);
}

static scree_status lower_floor(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return sculpt_lift(terrain, touch, -1);
}

static scree_status flatten(const editor *editor, scree_terrain *terrain, const dab *touch) {
    return sculpt_flatten(terrain, touch, editor->pressed_at.y);
}

static scree_status smooth(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return sculpt_smooth(terrain, touch);
}

static scree_status roughen(const editor *editor, scree_terrain *terrain, const dab *touch) {
    return sculpt_roughen(terrain, touch, editor->seed);
}

static scree_status ramp(const editor *editor, scree_terrain *terrain, const dab *touch) {
    return sculpt_ramp(terrain, touch, editor->brush.centre);
}

static box ramp_bounds(const editor *editor) {
    box bounds = box_around(editor->pressed_at, editor->brush.centre, 0);
    bounds.y0 = fmin(bounds.y0, 0); /* Its bank may reach down any distance. */
    return bounds;
}

static scree_status curve(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)touch;
    return arc_lay_track(terrain, curve_sketch_track(&editor->sketch));
}

static box curve_bounds(const editor *editor) {
    return arc_bounds(curve_sketch_track(&editor->sketch).surface);
}

static scree_status change_mask(const editor *editor, scree_terrain *terrain, const dab *touch,
                                bool erase) {
    const layer_kind kind = tools[editor->tool].stack;
    const int index = editor_selection(editor, terrain, kind);
    if (index < 0) {
        return status_ok();
    }
    return paint_mask(terrain, &terrain->layout.stacks[kind].items[index], touch, &editor->limits,
                      erase);
}

static scree_status paint_layer(const editor *editor, scree_terrain *terrain, const dab *touch) {
    return change_mask(editor, terrain, touch, false);
}

static scree_status erase_layer(const editor *editor, scree_terrain *terrain, const dab *touch) {
    return change_mask(editor, terrain, touch, true);
}

static scree_status paint_wall(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return wall_paint(terrain, touch->centre, touch->radius, false);
}

static scree_status erase_wall(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return wall_paint(terrain, touch->centre, touch->radius, true);
}

static scree_status add_water(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return water_add(terrain, touch->centre, touch->radius);
}

static scree_status remove_water(const editor *editor, scree_terrain *terrain, const dab *touch) {
    (void)editor;
    return water_remove(terrain, touch->centre, touch->radius);
}

static scree_status set_spawn(game *game, vec point) {
    pose standing;
    vec floor;
    const bool stands = dab_pick_floor(game->terrain, point, EDITOR_PICK_RANGE, &floor) &&
                        spawn_stand_below(game->terrain, &game->outline,
                                          (vec){floor.x, floor.y + BUGGY_RIDE_HEIGHT}, &standing);
    return placement_move_spawn(game, stands ? standing : (pose){point, 0});
}

static scree_status blast(game *game, vec point) {
    return ground_edit_blast(game, point, game->editor.brush.radius, true);
}

static scree_status pour(game *game, vec point) {
    return landslide_pour(game, point, game->editor.brush.radius);
}

static scree_status add_checkpoint(game *game, vec point) {
    return course_edit_add_checkpoint(game, point);
}

static scree_status remove_flag(game *game, vec point) {
    return course_edit_remove_flag(game, point);
}

/* clang-format off */
const tool tools[] = {
    {"dig", "Dig", "Remove the ground in the ring, bedrock too.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .key = '1', .sculpt = dig},
    {"fill", "Fill", "Add ground in the ring.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .key = '2', .sculpt = fill},
    {"raise", "Raise", "Raise the floor that is under or over the pointer.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .key = '3', .aims_at_floor = true, .sculpt = raise_floor},
    {"lower", "Lower", "Lower the floor that is under or over the pointer.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .key = '4', .aims_at_floor = true, .sculpt = lower_floor},
    {"flatten", "Flatten", "Bring the floor to the height that it had at the press.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING_AND_LEVEL, .key = '5', .aims_at_floor = true,
     .sculpt = flatten},
    {"smooth", "Smooth", "Wear bumps away, on walls and ceilings too.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .key = '6', .sculpt = smooth},
    {"roughen", "Roughen", "Add bumps from seeded noise.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .key = '7', .uses_seed = true, .sculpt = roughen},
    {"ramp", "Ramp", "Build a straight floor from the press to the release.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING_AND_LINE, .key = '8', .span = ramp,
     .span_bounds = ramp_bounds},
    {"curve", "Curve", "Drag round a loop, a bowl or a hump, and it is built as an exact arc.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_CURVE, .key = 'y', .span = curve, .span_bounds = curve_bounds},
    {"paint", "Paint", "Paint the selected material.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 'b', .paints_layer = true,
     .stack = LAYER_MATERIAL, .paint = paint_layer},
    {"erase", "Erase", "Erase the selected material.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 't', .paints_layer = true,
     .stack = LAYER_MATERIAL, .paint = erase_layer},
    {"decorate", "Decorate", "Plant the selected decoration.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 'g', .paints_layer = true,
     .stack = LAYER_DECORATION, .paint = paint_layer},
    {"clear", "Clear", "Clear the selected decoration away.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 'x', .paints_layer = true,
     .stack = LAYER_DECORATION, .paint = erase_layer},
    {"spawn", "Spawn", "Start the buggy on the floor at the pointer.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_BUGGY, .key = 'o', .click = set_spawn},
    {"blast", "Blast", "Make a crater as large as the ring.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = '9', .click = blast},
    {"wall", "Wall", "Paint the back wall.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 'v', .paint = paint_wall},
    {"unwall", "Unwall", "Erase the back wall.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 'n', .paint = erase_wall},
    {"water", "Water", "Fill the air in the ring with water.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 'q', .paint = add_water},
    {"dry", "Dry", "Remove the water in the ring.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = 'e', .paint = remove_water},
    {"pour", "Scree", "Fill the air in the ring with loose scree.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .key = '0', .click = pour},
    {"checkpoint", "Check", "Stand a checkpoint on the floor at the pointer.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_FLAG, .key = 'k', .click = add_checkpoint},
    {"finish", "Finish", "Stand the finish on the floor at the pointer.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_FLAG, .key = 'l', .click = course_edit_lay_out_race},
    {"unflag", "Unflag", "Remove the nearest flag.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_FLAG, .key = 'u', .click = remove_flag},
    {"crate", "Crate", "Add a crate that belongs to the level, or remove one.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_PROP, .click = rule_edit_toggle_crate},
    {"ball", "Ball", "Add a ball that belongs to the level, or remove one.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_PROP, .click = rule_edit_toggle_ball},
    {"sign", "Sign", "Put up a sign, or rewrite one.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_SIGN, .key = 'z', .click = rule_edit_start_sign},
    {"lamp", "Lamp", "Hang a lamp that reaches as far as the ring, or take one down.",
     TOOL_GROUP_LIGHT, TOOL_CURSOR_LAMP, .key = 'j', .click = lamp_edit_toggle},
};
/* clang-format on */

const int tool_count = COUNT_OF(tools);
