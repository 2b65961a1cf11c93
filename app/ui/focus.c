#include "app/ui/focus.h"

#include "app/ui/text_field.h"
#include "base/random.h"

#include <string.h>

/* A gap across the way counts this many times as much as one along it. */
#define SIDEWAYS_COST 4.0
#define OFF_CENTRE_COST 0.01
#define DETOUR_COST 1e6

static bool can_have_focus(const ui_button *button) {
    const ui_message_kind kind = button->message.kind;
    return button->field || (kind != UI_NOTHING && kind != UI_LOOK_AT && kind != UI_TOGGLE_PIXEL);
}

static uint64_t identity_of(const ui_button *button) {
    const ui_message *message = &button->message;
    const uint64_t hash = hash_mix(hash_mix(message->kind, (uint32_t)message->choice),
                                   hash_mix(message->action, message->command.verb));
    return hash_bytes(hash, (const uint8_t *)button->caption, strlen(button->caption));
}

static void put_on(focus *focus, const ui_button *button) {
    if (can_have_focus(button)) {
        focus->is_placed = true;
        focus->identity = identity_of(button);
        focus->centre = box_centre(button->place);
        focus->field = button->field;
    }
}

ui_button *focus_button(const focus *focus, ui *ui) {
    ui_button *best = NULL;
    double least = INFINITY;
    for (int i = focus->first_button; focus->is_listed && i < ui->button_count; i++) {
        ui_button *each = &ui->buttons[i];
        const double cost = focus->is_placed
                                ? vec_distance(box_centre(each->place), focus->centre) +
                                      (identity_of(each) != focus->identity) * DETOUR_COST
                                : !each->is_preferred;
        if (can_have_focus(each) && cost < least) {
            least = cost;
            best = each;
        }
    }
    return best;
}

void focus_follow_click(focus *focus, ui *ui, const ui_button *button) {
    const ui_button *held = focus_button(focus, ui);
    if (button->field || !held || !ui_message_is(&held->message, ACTION_ACCEPT)) {
        put_on(focus, button);
    }
}

void focus_begin_panel(focus *focus, ui *ui) {
    focus->first_button = ui->button_count;
    focus->is_listed = true;
    ui->typing_in = focus->field;
}

void focus_end_panel(focus *focus, ui *ui) {
    ui->typing_in = NULL;
    const ui_button *button = focus_button(focus, ui);
    if (!button) {
        return;
    }
    if (focus->has_moved || !focus->is_placed) {
        ui_reveal(button);
    }
    focus->has_moved = false;
    put_on(focus, button);
    batch_set_clip(ui->batch, button->scroller ? &button->scroller->view : NULL);
    font_draw_ring(ui->font, ui->batch, button->place, button->field ? UI_ACCENT : UI_INK);
    ui_clip(ui);
}

static void arrive(focus *focus, const ui_button *button) {
    put_on(focus, button);
    focus->has_moved = true;
    if (button->field) {
        text_field_select_all(button->field);
    }
}

/* The gap between two spans, which is negative if they overlap. */
static double gap(double a0, double a1, double b0, double b1) {
    return fmax(b0 - a1, a0 - b1);
}

static double cost_of_move(const ui_button *from, const ui_button *to, vec direction) {
    const box a = from->place, b = to->place;
    const double across = gap(a.x0, a.x1, b.x0, b.x1), down = gap(a.y0, a.y1, b.y0, b.y1);
    const bool vertical = direction.y != 0;
    const double along = vertical ? down : across, sideways = vertical ? across : down;
    const vec offset = vec_sub(box_centre(b), box_centre(a));
    const bool ahead = vec_dot(offset, direction) > 0;
    const bool leaves_scroll = from->scroller && to->scroller != from->scroller;
    if (along < -1 || (!vertical && (!ahead || sideways >= 0)) ||
        (to->scroller != from->scroller && !ui_button_is_shown(to))) {
        return INFINITY;
    }
    const double aside = SIDEWAYS_COST * fmax(0, sideways) +
                         OFF_CENTRE_COST * fabs(vertical ? b.x0 - a.x0 : offset.y);
    /* A list is walked to its end before it is left, and wrapping round comes last. */
    return aside + (ahead ? along + leaves_scroll * DETOUR_COST : 3 * DETOUR_COST - along);
}

void focus_move(focus *focus, ui *ui, vec direction) {
    const ui_button *from = focus_button(focus, ui), *best = NULL;
    double least = INFINITY;
    for (int i = focus->first_button; from && i < ui->button_count; i++) {
        const ui_button *each = &ui->buttons[i];
        const double cost = cost_of_move(from, each, direction);
        if (can_have_focus(each) && cost < least) {
            least = cost;
            best = each;
        }
    }
    if (best) {
        arrive(focus, best);
    }
}

void focus_step(focus *focus, ui *ui, int step) {
    const ui_button *from = focus_button(focus, ui);
    ui_button *first = ui->buttons + focus->first_button;
    const int count = ui->button_count - focus->first_button;
    for (int i = 1; from && i < count; i++) {
        const ui_button *each = first + floor_mod((int)(from - first) + i * step, count);
        if (can_have_focus(each)) {
            arrive(focus, each);
            return;
        }
    }
}
