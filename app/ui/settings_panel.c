#include "app/ui/settings_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/key_words.h"
#include "app/ui/layout.h"
#include "base/array.h"
#include "data/built_in.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define WIDTH 500.0
#define HEIGHT 440.0
#define PROMPT_WIDTH 340.0
#define LABEL_SHARE 0.34
#define KEY_WIDTH 64.0
#define ROOMY_ROW 30.0
#define ROOMY_WINDOW 480.0

typedef struct prompt {
    binding_slot slot;
    const char *complaint;
} prompt;

static box next_row(ui_column *at) {
    return ui_next_row(at,
                       fmax(ui_row_height(at->ui), at->ui->height >= ROOMY_WINDOW ? ROOMY_ROW : 0));
}

static void next_section(ui_column *at, const char *heading) {
    at->y += UI_GAP;
    ui_heading(at, heading);
}

static void draw_toggle(ui *ui, box place, action action, bool lit) {
    const key_name key = binding_name_of_action(action, &ui->keys);
    ui_draw_button(ui, place, actions[action].label, key.text,
                   ui_choice_message(SET_BY_ACTION, action), lit);
}

static void lay_out_themes(ui_column *at, const settings_panel *panel) {
    int count = 0;
    while (built_in_theme_name(count)) {
        count++;
    }
    next_section(at, "THEME");
    const box row = next_row(at);
    for (int i = 0; i < count; i++) {
        const char *name = built_in_theme_name(i);
        char label[32];
        snprintf(label, sizeof label, "%c%s", toupper(*name), name + 1);
        ui_draw_button(at->ui, ui_share_of(row, i, count), label, NULL,
                       ui_choice_message(SET_THEME, i), strcmp(name, panel->settings->theme) == 0);
    }
    ui_paragraph(at, UI_SMALL, panel->theme_note ? panel->theme_note : "", 0, UI_FAINT);
}

static void lay_out_sizes(ui_column *at, const player_settings *chosen) {
    static const int sizes[] = {SETTINGS_LEAST_SIZE, 100, 125, 150, SETTINGS_MOST_SIZE};
    next_section(at, "SIZE OF THE INTERFACE, AS FAR AS IT FITS");
    const box row = next_row(at);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        char label[16];
        snprintf(label, sizeof label, "%d%%", sizes[i]);
        ui_draw_button(at->ui, ui_share_of(row, i, COUNT_OF(sizes)), label, NULL,
                       ui_choice_message(SET_SIZE, sizes[i]), chosen->size == sizes[i]);
    }
    ui_draw_button(at->ui, next_row(at), "Large buttons, for touch", NULL,
                   ui_choice_message(SET_TOUCH, !chosen->for_touch), chosen->for_touch);
}

static void lay_out_general(ui_column *at, const void *context) {
    const settings_panel *panel = context;
    ui *ui = at->ui;
    ui_heading(at, "SOUND");
    const box row = next_row(at), mute = ui_share_of(row, 3, 4);
    ui_draw_slider(ui, (box){row.x0, row.y0, mute.x0 - UI_GAP, row.y1}, "Volume", "%.0f%%",
                   ui_choice_message(SET_VOLUME, panel->settings->volume),
                   (ui_range){.most = 100, .step = 5});
    draw_toggle(ui, mute, ACTION_MUTE, panel->muted);
    lay_out_themes(at, panel);
    lay_out_sizes(at, panel->settings);
    next_section(at, "VIEW");
    const key_name shake = binding_name_of_action(ACTION_SHAKE, &ui->keys);
    ui_draw_button(ui, ui_share_of(next_row(at), 0, 2), "Screen shake", shake.text,
                   ui_choice_message(SET_SHAKE, !panel->shakes), panel->shakes);
    draw_toggle(ui, ui_share_of(at->last, 1, 2), ACTION_FULL_SCREEN, false);
    draw_toggle(ui, ui_share_of(next_row(at), 0, 2), ACTION_ANALYSIS, panel->shows_analysis);
    draw_toggle(ui, ui_share_of(at->last, 1, 2), ACTION_DEBUG, panel->shows_debug);
}

/* Draws an action's label, and returns the column beside it. */
static ui_column begin_binding(const ui_column *at, action each) {
    const double width = LABEL_SHARE * ui_column_width(at);
    ui_text(at->ui, UI_BODY, actions[each].label,
            (vec){at->left, at->y + ui_row_height(at->ui) / 2}, 0, UI_INK);
    return (ui_column){at->ui, at->left + width, at->right, .y = at->y};
}

static void draw_slot(ui_column *at, binding_slot slot, const char *label, double least_width) {
    const double width = fmax(least_width, ui_button_width(at->ui, label, NULL));
    ui_draw_button(at->ui, ui_next_place(at, width), label, NULL,
                   ui_choice_message(settings_control_of(slot), 0), false);
}

static void lay_out_keys(ui_column *at, const void *context) {
    (void)context;
    const keymap *map = &at->ui->keys;
    for (action each = ACTION_NONE + 1; each < ACTION_COUNT; each++) {
        if (actions[each].fixed) {
            continue;
        }
        ui_column keys = begin_binding(at, each);
        const int count = keymap_key_count(map, each);
        for (int i = 0; i < count; i++) {
            const key_name name = binding_name(keymap_binding(map, each).keys[i], map);
            draw_slot(&keys, (binding_slot){each, i}, name.text, KEY_WIDTH);
        }
        if (count < ACTION_MOST_KEYS) {
            draw_slot(&keys, (binding_slot){each, count}, count ? "Add" : "None",
                      count ? 0 : KEY_WIDTH);
        }
        at->y = keys.y;
    }
}

static void lay_out_gamepad(ui_column *at, const void *context) {
    (void)context;
    ui_paragraph(at, UI_SMALL,
                 "The triggers always drive, the sticks lean and aim, and Start opens the menu.", 0,
                 UI_FAINT);
    for (action each = ACTION_NONE + 1; each < ACTION_COUNT; each++) {
        if (!actions[each].fixed) {
            ui_column beside = begin_binding(at, each);
            draw_slot(&beside, (binding_slot){each, ACTION_MOST_KEYS},
                      key_words_spell_button(keymap_binding(&at->ui->keys, each).pad),
                      2 * KEY_WIDTH);
            at->y = beside.y;
        }
    }
}

static const struct {
    const char *label;
    ui_content *body;
} pages[SETTINGS_PAGES] = {[PAGE_GENERAL] = {"General", lay_out_general},
                           [PAGE_KEYS] = {"Keys", lay_out_keys},
                           [PAGE_GAMEPAD] = {"Gamepad", lay_out_gamepad}};

static void lay_out_tabs(ui_column *at, const void *context) {
    const settings_panel *panel = context;
    const box row = next_row(at);
    for (settings_page i = 0; i < SETTINGS_PAGES; i++) {
        ui_draw_button(at->ui, ui_share_of(row, (int)i, SETTINGS_PAGES), pages[i].label, NULL,
                       ui_choice_message(SET_PAGE, i), i == panel->page);
    }
}

static void lay_out_footer(ui_column *at, const void *context) {
    const settings_panel *panel = context;
    if (panel->notice->seconds_left > 0) {
        ui_paragraph(at, UI_BODY, panel->notice->text, 0,
                     panel->notice->is_error ? UI_TROUBLE : UI_ACCENT);
    }
    const box row = next_row(at);
    const key_name back = binding_name_of_action(ACTION_BACK, &at->ui->keys);
    ui_draw_button(at->ui, ui_share_of(row, 0, 2),
                   panel->confirms_defaults ? "Reset this page?" : "Defaults", NULL,
                   ui_choice_message(SET_DEFAULTS, 0), panel->confirms_defaults);
    ui_draw_button(at->ui, ui_share_of(row, 1, 2), "Done", back.text,
                   (ui_message){.kind = UI_CANCEL}, false);
}

void settings_panel_draw(ui *ui, const settings_panel *panel) {
    ui_draw_dialog(ui, &(ui_dialog){.name = pages[panel->page].label,
                                    .title = "Settings",
                                    .width = WIDTH,
                                    .least_height = HEIGHT,
                                    .most_height = HEIGHT,
                                    .header = lay_out_tabs,
                                    .body = pages[panel->page].body,
                                    .footer = lay_out_footer,
                                    .context = panel});
}

static void lay_out_prompt(ui_column *at, const void *context) {
    const prompt *asked = context;
    const bool is_button = binding_slot_is_button(asked->slot);
    const action_binding bound = keymap_binding(&at->ui->keys, asked->slot.action);
    ui_paragraph(at, UI_BODY, actions[asked->slot.action].help, 0, UI_FAINT);
    ui_paragraph(at, UI_BOLD, is_button ? "Press a button on the gamepad." : "Press a key.", 0,
                 UI_ACCENT);
    ui_paragraph(at, UI_BODY, asked->complaint, 0, UI_TROUBLE);
    at->y += UI_PADDING;
    const box row = next_row(at);
    if (is_button ? bound.pad != PAD_NONE : bound.keys[asked->slot.index].rule != UNBOUND) {
        ui_draw_button(at->ui, ui_share_of(row, 0, 2), "Remove", "Del",
                       ui_choice_message(SET_UNBOUND, 0), false);
    }
    ui_draw_button(at->ui, ui_share_of(row, 1, 2), "Cancel", is_button ? "Start" : "Esc",
                   (ui_message){.kind = UI_CANCEL}, false);
    ui_prefer_focus(at->ui);
}

void settings_prompt_draw(ui *ui, binding_slot slot, const char *complaint) {
    ui_draw_dialog(ui, &(ui_dialog){.title = actions[slot.action].label,
                                    .width = PROMPT_WIDTH,
                                    .body = lay_out_prompt,
                                    .context = &(prompt){slot, complaint}});
}
