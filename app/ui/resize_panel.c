#include "app/ui/resize_panel.h"

#include "app/game/resized_world.h"
#include "app/ui/layout.h"
#include "terrain/edit/resize.h"

#define WIDTH 380.0
#define DIAGRAM_HEIGHT 64.0
enum { STEP = 32 };         /* Sizes are offered in steps of this many texels. */
enum { CHOOSE_ANCHOR = 2 }; /* The choices before it are the two sides. */

typedef struct shown {
    const resize_form *form;
    const scree_terrain *terrain;
} shown;

bool resize_panel_receive(resize_form *form, const ui_message *message) {
    if (message->kind != UI_CHOOSE) {
        return false;
    }
    *(message->choice == CHOOSE_ANCHOR ? &form->anchor : &form->sides[message->choice]) =
        (int)message->amount;
    return true;
}

static void lay_out_side(ui_column *at, const resize_form *form, int side, const char *label) {
    const box row = ui_next_cell(at, 0, 1);
    const double button = 1.5 * (row.y1 - row.y0);
    const int now = form->sides[side];
    ui_draw_button(at->ui, (box){row.x0, row.y0, row.x0 + button, row.y1}, "-", NULL,
                   ui_choice_message(side, now > STEP ? now - STEP : now), false);
    ui_draw_slider(at->ui,
                   (box){row.x0 + button + UI_GAP, row.y0, row.x1 - button - UI_GAP, row.y1}, label,
                   "%.0f", ui_choice_message(side, now),
                   (ui_range){0, STEP, TERRAIN_MAX_SIDE, STEP, .logarithmic = true});
    ui_draw_button(at->ui, (box){row.x1 - button, row.y0, row.x1, row.y1}, "+", NULL,
                   ui_choice_message(side, min_int(now + STEP, TERRAIN_MAX_SIDE)), false);
}

static void draw_part(ui *ui, box place, rect all, rect part, colour tint) {
    const double scale =
        fmin((place.x1 - place.x0) / rect_width(all), (place.y1 - place.y0) / rect_height(all));
    const vec middle = box_centre(place);
    const double left = middle.x + (part.x0 - (all.x0 + all.x1) / 2.0) * scale;
    const double top = middle.y - (part.y1 - (all.y0 + all.y1) / 2.0) * scale;
    ui_fill(ui, ui_box(left, top, rect_width(part) * scale, rect_height(part) * scale), tint);
}

static void lay_out_body(ui_column *at, const void *context) {
    static const char *const names[ANCHORS_ACROSS][ANCHORS_ACROSS] = {
        {"Bottom left", "Bottom", "Bottom right"},
        {"Left", "Centre", "Right"},
        {"Top left", "Top", "Top right"}};
    const shown *what = context;
    const resize_form *form = what->form;
    lay_out_side(at, form, 0, "Width");
    lay_out_side(at, form, 1, "Height");
    ui_heading(at, "THE WORLD STAYS AT THE");
    for (int row = ANCHORS_ACROSS - 1; row >= 0; row--) {
        for (int i = 0; i < ANCHORS_ACROSS; i++) {
            const int anchor = row * ANCHORS_ACROSS + i;
            ui_draw_button(at->ui, ui_next_cell(at, i, ANCHORS_ACROSS), names[row][i], NULL,
                           ui_choice_message(CHOOSE_ANCHOR, anchor), anchor == form->anchor);
        }
    }
    const rect old = grid_bounds(what->terrain->density);
    const rect map = resized_map(what->terrain, form->sides[0], form->sides[1], form->anchor);
    const box place = box_grow(ui_next_row(at, DIAGRAM_HEIGHT), -UI_GAP);
    draw_part(at->ui, place, rect_union(old, map), old, UI_TROUBLE);
    draw_part(at->ui, place, rect_union(old, map), map, colour_hex(0x7fd8a0, 1));
    draw_part(at->ui, place, rect_union(old, map), rect_intersect(old, map), UI_FAINT);
    const scree_status fault = terrain_check_resize(what->terrain, form->sides[0], form->sides[1]);
    ui_paragraph(at, UI_SMALL,
                 fault.code ? fault.message : "Green is added, and red is cut off. Undo goes back.",
                 0.5, fault.code ? UI_TROUBLE : UI_FAINT);
}

static void lay_out_footer(ui_column *at, const void *context) {
    (void)context;
    ui_draw_button(at->ui, ui_next_cell(at, 0, 2), "Cancel", NULL, ui_action_message(ACTION_BACK),
                   false);
    ui_draw_button(at->ui, ui_next_cell(at, 1, 2), "Apply", NULL, ui_action_message(ACTION_ACCEPT),
                   true);
    ui_prefer_focus(at->ui);
}

void resize_panel_draw(ui *ui, const resize_form *form, const scree_terrain *terrain) {
    ui_draw_dialog(ui, &(ui_dialog){.title = "Resize the world",
                                    .width = WIDTH,
                                    .body = lay_out_body,
                                    .footer = lay_out_footer,
                                    .context = &(shown){form, terrain}});
}
