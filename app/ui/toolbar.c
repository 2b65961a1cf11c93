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

static key_name key_of(const ui *ui, const toolbar_button *button, const toolbar_style *style) {
    return style->shows_keys ? binding_name_of_action(button->shortcut, &ui->keys) : (key_name){""};
}

/* The width of some of the buttons, with a gap after each. */
static double width_of(const ui *ui, const toolbar *bar, int first, int end,
                       const toolbar_style *style) {
    double width = 0;
    for (const toolbar_button *each = bar->buttons + first; each < bar->buttons + end; each++) {
        if (style->shows_spares || !each->is_spare) {
            const key_name key = key_of(ui, each, style);
            width += fmax(ui_row_height(ui),
                          ui_button_width(ui, each->label, key.text) - style->squeeze) +
                     style->gap;
        }
    }
    return width;
}

static const toolbar_style *find_style(const ui *ui, const toolbar *bar, double width) {
    for (int i = 0; i < COUNT_OF(styles); i++) {
        if (width_of(ui, bar, 0, bar->count, &styles[i]) - styles[i].gap <= width) {
            return &styles[i];
        }
    }
    return NULL;
}

bool toolbar_fits(const ui *ui, const toolbar *bar, double width) {
    return find_style(ui, bar, width) != NULL;
}

void toolbar_draw(ui *ui, const toolbar *bar, box room, double align) {
    static const toolbar_style wrapped = {false, false, MOST_SQUEEZE / 2, UI_GAP};
    const toolbar_style *found = find_style(ui, bar, room.x1 - room.x0);
    const toolbar_style *style = found ? found : &wrapped;
    const double width = room.x1 - room.x0 + style->gap;
    for (int end = bar->count, first = 0; end > 0; end = first) {
        for (first = end - 1;
             first > 0 && width_of(ui, bar, first - 1, end, style) <= width + 1e-6;) {
            first--;
        }
        double left = room.x0 + align * (width - width_of(ui, bar, first, end, style));
        for (int i = first; i < end; i++) {
            const toolbar_button *each = &bar->buttons[i];
            const double pitch = width_of(ui, bar, i, i + 1, style);
            if (pitch > 0) {
                const key_name key = key_of(ui, each, style);
                ui_draw_button(ui, ui_box(left, room.y0, pitch - style->gap, toolbar_height(ui)),
                               each->label, key.text, ui_action_message(each->action), each->lit);
            }
            left += pitch;
        }
        room.y0 += toolbar_height(ui) + style->gap;
    }
}
