#include "app/ui/pedals.h"

#include "app/ui/layout.h"

#define WIDTH 60.0
#define HEIGHT 56.0

static const struct {
    const char *sign, *label;
} faces[ACTION_COUNT] = {[ACTION_REVERSE] = {"←", "Reverse"},
                         [ACTION_BRAKE] = {"×", "Brake"},
                         [ACTION_DRIVE] = {"→", "Drive"},
                         [ACTION_LEAN_BACK] = {"↺", "Lean"},
                         [ACTION_LEAN_FORWARD] = {"↻", "Lean"}};

const char *pedal_sign(action action) {
    return faces[action].sign;
}

/* A thumb that just misses a pedal must not dig, so the gaps and the margins count as pedal. */
static box reach_of(const ui *ui, box place) {
    const box grown = box_grow(place, UI_PANEL_GAP / 2);
    return (box){grown.x0 < UI_MARGIN ? 0 : grown.x0, grown.y0,
                 grown.x1 > ui->width - UI_MARGIN ? ui->width : grown.x1, ui->height};
}

static void draw_pedal(ui *ui, box place, action action, bool down) {
    const ui_message message = ui_action_message(action);
    if (ui->sizing.for_touch) {
        ui_panel(ui, place, down ? UI_ACCENT : UI_PANEL);
        ui_add_button(ui, reach_of(ui, place), actions[action].label,
                      (ui_button){.message = message});
    } else {
        ui_draw_blank_button(ui, place, actions[action].label, message, down);
    }
    const vec middle = box_centre(place);
    ui_text(ui, UI_LARGE, faces[action].sign, (vec){middle.x, middle.y - 9}, 0.5,
            down ? UI_DARK : UI_INK);
    ui_text(ui, UI_SMALL, faces[action].label, (vec){middle.x, middle.y + 16}, 0.5,
            down ? UI_DARK : UI_FAINT);
}

box pedals_draw(ui *ui, buggy_controls controls) {
    const struct {
        action action;
        bool is_down;
    } row[] = {{ACTION_REVERSE, controls.throttle < 0},
               {ACTION_BRAKE, controls.brake > 0},
               {ACTION_DRIVE, controls.throttle > 0},
               {ACTION_LEAN_BACK, controls.lean > 0},
               {ACTION_LEAN_FORWARD, controls.lean < 0}};
    const bool for_touch = ui->sizing.for_touch;
    const int count = for_touch ? 5 : 3, on_left = for_touch ? 3 : 1;
    const double width = for_touch ? HEIGHT : WIDTH, height = fmax(HEIGHT, ui_row_height(ui));
    const double pitch = width + UI_PANEL_GAP, top = ui->height - UI_MARGIN - height;
    const double right = ui->width - UI_MARGIN + UI_PANEL_GAP - (count - on_left) * pitch;
    for (int i = 0; i < count; i++) {
        const double left = i < on_left ? UI_MARGIN + i * pitch : right + (i - on_left) * pitch;
        draw_pedal(ui, ui_box(left, top, width, height), row[i].action, row[i].is_down);
    }
    return (box){UI_MARGIN + on_left * pitch, top, right - UI_PANEL_GAP, top + height};
}
