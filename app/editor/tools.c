#include "app/editor/tools.h"

#include "app/editor/course_edits.h"
#include "app/game/ground_edits.h"
#include "app/game/placement.h"
#include "physics/bodies/spawn.h"
#include "terrain/edit/sculpt.h"
#include "terrain/edit/wall.h"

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

static scree_status add_checkpoint(game *game, vec point) {
    return course_edit_add_checkpoint(game->terrain, point);
}

static scree_status set_finish(game *game, vec point) {
    return course_edit_set_finish(game->terrain, point);
}

static scree_status remove_flag(game *game, vec point) {
    return course_edit_remove_flag(game->terrain, point);
}

/* clang-format off */
const tool tools[] = {
    {"dig", "Dig", '1', "Remove the ground in the ring, bedrock too.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .sculpt = dig},
    {"fill", "Fill", '2', "Add ground in the ring.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .sculpt = fill},
    {"raise", "Raise", '3', "Raise the floor that is under or over the pointer.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .aims_at_floor = true, .sculpt = raise_floor},
    {"lower", "Lower", '4', "Lower the floor that is under or over the pointer.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .aims_at_floor = true, .sculpt = lower_floor},
    {"flatten", "Flatten", '5', "Bring the floor to the height that it had at the press.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING_AND_LEVEL, .aims_at_floor = true, .sculpt = flatten},
    {"smooth", "Smooth", '6', "Wear bumps away, on walls and ceilings too.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .sculpt = smooth},
    {"roughen", "Roughen", '7', "Add bumps from seeded noise.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING, .uses_seed = true, .sculpt = roughen},
    {"ramp", "Ramp", '8', "Build a straight floor from the press to the release.",
     TOOL_GROUP_SCULPT, TOOL_CURSOR_RING_AND_LINE, .span = ramp},
    {"paint", "Paint", 'b', "Paint the selected material.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .paints_layer = true, .stack = LAYER_MATERIAL,
     .paint = paint_layer},
    {"erase", "Erase", 't', "Erase the selected material.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .paints_layer = true, .stack = LAYER_MATERIAL,
     .paint = erase_layer},
    {"decorate", "Decorate", 'g', "Plant the selected decoration.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .paints_layer = true, .stack = LAYER_DECORATION,
     .paint = paint_layer},
    {"clear", "Clear", 'x', "Clear the selected decoration away.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .paints_layer = true, .stack = LAYER_DECORATION,
     .paint = erase_layer},
    {"spawn", "Spawn", 'o', "Start the buggy on the floor at the pointer.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_BUGGY, .click = set_spawn},
    {"blast", "Blast", '9', "Make a crater as large as the ring.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .click = blast},
    {"wall", "Wall", 'v', "Paint the back wall.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .paint = paint_wall},
    {"unwall", "Unwall", 'n', "Erase the back wall.",
     TOOL_GROUP_DRESS, TOOL_CURSOR_RING, .paint = erase_wall},
    {"checkpoint", "Check", 'k', "Stand a checkpoint on the floor at the pointer.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_FLAG, .click = add_checkpoint},
    {"finish", "Finish", 'l', "Stand the finish on the floor at the pointer.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_FLAG, .click = set_finish},
    {"unflag", "Unflag", 'u', "Remove the nearest flag.",
     TOOL_GROUP_COURSE, TOOL_CURSOR_FLAG, .click = remove_flag},
};
/* clang-format on */

const int tool_count = COUNT_OF(tools);
