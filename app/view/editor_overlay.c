#include "app/view/editor_overlay.h"

#include "app/editor/course_edits.h"
#include "app/editor/lamp_edits.h"
#include "app/editor/rule_edits.h"
#include "app/view/draw_race.h"

#define MARKER colour_hex(0xffa04a, 0.9F)

static void draw_spawn_marker(const overlay_pen *pen, pose spawn) {
    const vec corners[] = {{-64, -32}, {64, -32}, {64, 0}, {84, 14}, {64, 28}, {-64, 28}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        overlay_line(pen, pose_to_world(spawn, corners[i]),
                     pose_to_world(spawn, corners[(i + 1) % COUNT_OF(corners)]), 1.5, MARKER);
    }
}

static void cross_out(const overlay_pen *pen, vec at, double reach) {
    const box cross = box_around(at, at, reach);
    for (int i = 0; i < 2; i++) {
        overlay_line(pen, box_corner(cross, i), box_corner(cross, i + 2), 3,
                     colour_hex(0xff5050, 1));
    }
}

static void draw_prop_cursor(const overlay_pen *pen, const game *game, vec pointer, colour ink) {
    const rules *rules = &game->terrain->layout.rules;
    for (int i = 0; i < rules->prop_count; i++) {
        overlay_circle(pen, rules->props[i].position, RULE_EDIT_PICK_RANGE, 1.5, MARKER);
    }
    const int picked = rules_find_prop(rules, pointer, RULE_EDIT_PICK_RANGE);
    if (picked >= 0) {
        cross_out(pen, rules->props[picked].position, RULE_EDIT_PICK_RANGE / 2);
    } else {
        overlay_circle(pen, pointer, RULE_EDIT_PICK_RANGE, 1.8, ink);
    }
}

/* It is a board with two lines of writing, on a post. */
static void draw_sign_marker(const overlay_pen *pen, vec at, colour ink) {
    const box board = {at.x - 30, at.y - 18, at.x + 30, at.y + 18};
    for (int i = 0; i < 4; i++) {
        overlay_line(pen, box_corner(board, i), box_corner(board, i + 1), 2, ink);
    }
    overlay_line(pen, (vec){at.x - 19, at.y + 6}, (vec){at.x + 19, at.y + 6}, 2, ink);
    overlay_line(pen, (vec){at.x - 19, at.y - 6}, (vec){at.x + 8, at.y - 6}, 2, ink);
    overlay_line(pen, (vec){at.x, board.y0}, (vec){at.x, board.y0 - 24}, 2, ink);
}

/* A lamp that a click would take down is crossed out. */
static void draw_lamp_cursor(const overlay_pen *pen, const game *game, vec pointer, colour ink) {
    const layout *laid = &game->terrain->layout;
    const int picked = lamp_edit_find(laid, pointer, LAMP_PICK_RANGE);
    const box seen = viewport_bounds(pen->view);
    for (int i = 0; i < laid->lamp_count; i++) {
        const lamp *each = &laid->lamps[i];
        if (box_contains(box_grow(seen, each->reach), each->position)) {
            overlay_circle(pen, each->position, each->reach, 1.5,
                           colour_hex(0xffd860, i == picked ? 0.9F : 0.4F));
        }
    }
    if (picked < 0) {
        overlay_circle(pen, pointer, lamp_edit_reach(&game->editor), 1.8, ink);
        return;
    }
    cross_out(pen, laid->lamps[picked].position, LAMP_PICK_RANGE / 2);
}

/* The bright line is the surface, and the ribs show on which side its ground will lie. */
static void draw_track(const overlay_pen *pen, arc_track track, colour ink) {
    enum { PIECES = 48, PIECES_PER_RIB = 2 };
    arc back = track.surface;
    back.radius = fmax(0, back.radius + (track.is_hump ? -track.thickness : track.thickness));
    for (int i = 0; i <= PIECES; i++) {
        const double share = (double)i / PIECES;
        const double before = (double)max_int(0, i - 1) / PIECES;
        const vec at = arc_point(track.surface, share);
        if (i > 0) {
            overlay_line(pen, arc_point(track.surface, before), at, 3, ink);
            overlay_line(pen, arc_point(back, before), arc_point(back, share), 1.5,
                         colour_fade(ink, 0.5));
        }
        if (i % PIECES_PER_RIB == 0) {
            overlay_line(pen, at, arc_point(back, share), 1.5, colour_fade(ink, 0.5));
        }
    }
}

/* Before the press, a dot shows where the curve would start. */
static void draw_curve_cursor(const overlay_pen *pen, const game *game, vec pointer, colour ink) {
    const editor *editor = &game->editor;
    const curve_sketch sketch =
        editor->stroke.active ? editor->sketch
                              : curve_sketch_begin(game->terrain, pointer, editor->brush.radius);
    overlay_circle(pen, sketch.start, 3 * viewport_units_per_pixel(pen->view), 4, ink);
    if (vec_distance(sketch.start, sketch.end) > game->terrain->texel_size) {
        draw_track(pen, curve_sketch_track(&sketch), ink);
    } else {
        overlay_circle(pen, sketch.start, sketch.thickness, 1.5, colour_fade(ink, 0.4));
    }
}

static void draw_sign_cursor(const overlay_pen *pen, const game *game, vec pointer, colour ink) {
    const rules *rules = &game->terrain->layout.rules;
    const int picked = rules_find_sign(rules, pointer, RULE_EDIT_PICK_RANGE);
    draw_sign_marker(pen, picked >= 0 ? rules->signs[picked].position : pointer, ink);
}

static void draw_buggy_cursor(const overlay_pen *pen, const game *game, vec pointer, colour ink) {
    (void)game, (void)ink;
    draw_spawn_marker(pen, (pose){pointer, 0});
}

static void draw_flag_cursor(const overlay_pen *pen, const game *game, vec pointer, colour ink) {
    const vec foot = course_edit_flag_foot(game->terrain, pointer);
    overlay_line(pen, foot,
                 vec_add(foot, (vec){0, FLAG_POLE_HEIGHT * draw_race_editor_scale(pen->view)}), 2,
                 ink);
}

static void draw_ring_cursor(const overlay_pen *pen, const game *game, vec pointer, colour ink) {
    const editor *editor = &game->editor;
    const tool_cursor cursor = tools[editor->tool].cursor;
    const vec centre = editor_aim(editor, game->terrain, pointer);
    const double radius = editor->brush.radius;
    /* Quads have hard edges; a fainter, wider ring under the line softens them. */
    overlay_circle(pen, centre, radius, 3, colour_fade(ink, 0.3));
    overlay_circle(pen, centre, radius, 1.8, ink);
    overlay_circle(pen, centre, radius * (1 - editor->brush.falloff), 1.5, colour_fade(ink, 0.4));
    if (editor->stroke.active && cursor == TOOL_CURSOR_RING_AND_LINE) {
        overlay_line(pen, editor->pressed_at, centre, 2, ink);
    } else if (editor->stroke.active && cursor == TOOL_CURSOR_RING_AND_LEVEL) {
        overlay_line(pen, (vec){centre.x - radius, editor->pressed_at.y},
                     (vec){centre.x + radius, editor->pressed_at.y}, 2, ink);
    }
}

typedef void cursor_drawer(const overlay_pen *pen, const game *game, vec pointer, colour ink);

static cursor_drawer *const cursors[] = {
    [TOOL_CURSOR_RING] = draw_ring_cursor,           [TOOL_CURSOR_RING_AND_LINE] = draw_ring_cursor,
    [TOOL_CURSOR_RING_AND_LEVEL] = draw_ring_cursor, [TOOL_CURSOR_CURVE] = draw_curve_cursor,
    [TOOL_CURSOR_BUGGY] = draw_buggy_cursor,         [TOOL_CURSOR_FLAG] = draw_flag_cursor,
    [TOOL_CURSOR_PROP] = draw_prop_cursor,           [TOOL_CURSOR_SIGN] = draw_sign_cursor,
    [TOOL_CURSOR_LAMP] = draw_lamp_cursor,
};

void editor_overlay_draw(const overlay_pen *pen, const game *game, vec pointer) {
    const layout *laid = &game->terrain->layout;
    if (laid->has_spawn) {
        draw_spawn_marker(pen, laid->spawn);
    }
    for (int i = 0; i < laid->rules.sign_count; i++) {
        draw_sign_marker(pen, laid->rules.signs[i].position, MARKER);
    }
    cursors[tools[game->editor.tool].cursor](pen, game, pointer, colour_hex(0xffffff, 0.9F));
}
