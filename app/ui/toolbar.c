#include "app/ui/toolbar.h"

#include "app/ui/bindings.h"
#include "app/ui/layout.h"
#include "base/array.h"

#include <assert.h>

#define LEAST_HEIGHT 26.0
#define MOST_SQUEEZE 10.0 /* How much of its padding a button gives up to save a row. */

typedef struct toolbar_style {
    bool shows_keys, shows_spares;
    double squeeze, gap;
} toolbar_style;

/* The first of these that fits is used. */
static const toolbar_style styles[] = {{true, true, 0, UI_PANEL_GAP},
                                       {false, true, 0, UI_GAP},
                                       {false, false, 0, UI_GAP},
                                       {false, false, MOST_SQUEEZE, UI_GAP}};

toolbar_button *toolbar_add(toolbar *bar, action action, bool lit) {
    assert(bar->count < TOOLBAR_MOST_BUTTONS);
    bar->buttons[bar->count] = (toolbar_button){action, action, actions[action].label, .lit = lit};
    return &bar->buttons[bar->count++];
}

double toolbar_height(const ui *ui) {
    return fmax(LEAST_HEIGHT, ui_row_height(ui));
}

/* A bar as it comes out in one style. */
typedef struct fitting {
    const toolbar_style *style;
    key_name keys[TOOLBAR_MOST_BUTTONS];
    /* Where each button starts if all are in one row, with a gap after each. */
    double starts[TOOLBAR_MOST_BUTTONS + 1];
} fitting;

static void measure(const ui *ui, const toolbar *bar, const toolbar_style *style, fitting *out) {
    *out = (fitting){.style = style};
    for (int i = 0; i < bar->count; i++) {
        const toolbar_button *each = &bar->buttons[i];
        if (style->shows_keys) {
            out->keys[i] = binding_name_of_action(each->shortcut, &ui->keys);
        }
        const double width =
            fmax(ui_row_height(ui),
                 ui_button_width(ui, each->label, out->keys[i].text) - style->squeeze);
        const bool is_shown = style->shows_spares || !each->is_spare;
        out->starts[i + 1] = out->starts[i] + (is_shown ? width + style->gap : 0);
    }
}

static bool fit_in_one_row(const ui *ui, const toolbar *bar, double width, fitting *out) {
    for (int i = 0; i < COUNT_OF(styles); i++) {
        measure(ui, bar, &styles[i], out);
        if (out->starts[bar->count] - styles[i].gap <= width) {
            return true;
        }
    }
    return false;
}

bool toolbar_fits(const ui *ui, const toolbar *bar, double width) {
    fitting fitted;
    return fit_in_one_row(ui, bar, width, &fitted);
}

void toolbar_draw(ui *ui, const toolbar *bar, box room, double align) {
    static const toolbar_style wrapped = {false, false, MOST_SQUEEZE / 2, UI_GAP};
    fitting fitted;
    if (!fit_in_one_row(ui, bar, room.x1 - room.x0, &fitted)) {
        measure(ui, bar, &wrapped, &fitted);
    }
    const double *starts = fitted.starts;
    const double gap = fitted.style->gap, width = room.x1 - room.x0 + gap;
    for (int end = bar->count, first = 0; end > 0; end = first) {
        for (first = end - 1; first > 0 && starts[end] - starts[first - 1] <= width + 1e-6;) {
            first--;
        }
        const double left = room.x0 + align * (width - starts[end] + starts[first]) - starts[first];
        for (int i = first; i < end; i++) {
            const toolbar_button *each = &bar->buttons[i];
            if (starts[i + 1] > starts[i]) {
                const box place = ui_box(left + starts[i], room.y0, starts[i + 1] - starts[i] - gap,
                                         toolbar_height(ui));
                ui_draw_button(ui, place, each->label, fitted.keys[i].text,
                               ui_action_message(each->action), each->lit);
            }
        }
        room.y0 += toolbar_height(ui) + gap;
    }
}
