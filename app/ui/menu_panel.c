#include "app/ui/menu_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/layout.h"
#include "base/array.h"
#include "base/os/path.h"

#include <stdio.h>

#define COLUMN_WIDTH 290.0
#define COLUMN_GAP 16.0
#define FRAME_WIDTH 28.0 /* What the dialog keeps for itself. */
#define INSET 12.0
#define TALL_WINDOW 480.0
#define RECENT_HEIGHT 38.0

static double row_height(const ui *ui) {
    return fmax(ui_row_height(ui), ui->height >= TALL_WINDOW ? 38 : 30);
}

/* `note` stands at the right. If it is NULL, the action's key does. */
static void draw_entry(ui *ui, box place, const char *label, const char *note, action action,
                       bool lit) {
    const key_name key = binding_name_of_action(action, &ui->keys);
    const double middle = box_centre(place).y;
    ui_draw_blank_button(ui, place, label, (ui_message){UI_CHOOSE, .action = action}, lit);
    const double used = ui_text(ui, lit ? UI_BOLD : UI_BODY, label, (vec){place.x0 + INSET, middle},
                                0, lit ? UI_DARK : UI_INK);
    note = note ? note : ui->sizing.for_touch ? "" : key.text;
    if (used + ui_text_width(ui, UI_SMALL, note) + 2.5 * INSET <= place.x1 - place.x0) {
        ui_text(ui, UI_SMALL, note, (vec){place.x1 - INSET, middle}, 1, lit ? UI_DARK : UI_ACCENT);
    }
}

static void draw_download(ui *ui, box place) {
    const ui_message message = {UI_CHOOSE, .choice = MENU_DOWNLOAD};
    ui_draw_blank_button(ui, place, "Download", message, false);
    ui_text(ui, UI_BODY, "Download", (vec){place.x0 + INSET, box_centre(place).y}, 0, UI_INK);
}

static void lay_out_entries(ui_column *at, const menu_panel *panel) {
    static const action paired[] = {ACTION_NEW_WORLD, ACTION_OPEN,     ACTION_SAVE,
                                    ACTION_SAVE_AS,   ACTION_SETTINGS, ACTION_QUIT};
    ui *ui = at->ui;
    const double height = row_height(ui);
    char finished[48];
    snprintf(finished, sizeof finished, "%d of %d finished", panel->levels_finished,
             panel->level_count);
    draw_entry(ui, ui_next_row(at, height), "Resume", NULL, ACTION_BACK, true);
    ui_prefer_focus(ui);
    box levels = ui_next_row(at, height);
    const box runs = ui_share_of(levels, 2, 3);
    levels.x1 = runs.x0 - UI_GAP;
    draw_entry(ui, levels, actions[ACTION_LEVELS].label, finished, ACTION_LEVELS, false);
    draw_entry(ui, runs, actions[ACTION_RUNS].label, NULL, ACTION_RUNS, false);
    for (int i = 0; i < COUNT_OF(paired); i++) {
        const box row = i % 2 == 0 ? ui_next_row(at, height) : at->last;
        const box place = ui_share_of(row, i % 2, 2);
        if (paired[i] == ACTION_QUIT && panel->is_in_page) {
            draw_download(ui, place);
        } else {
            draw_entry(ui, place, actions[paired[i]].label, NULL, paired[i], false);
        }
    }
    if (panel->offer) {
        ui_heading(at, panel->offer);
        draw_entry(ui, ui_next_row(at, height), "Restore them", NULL, ACTION_RESTORE, false);
    }
}

static void draw_recent(ui *ui, box place, const menu_panel *panel, int index) {
    const recent_row *row = &panel->recent[index];
    char folder[FILE_PATH_MAX], shown[FILE_PATH_MAX];
    path_folder_of(row->path, folder);
    path_shorten(folder, shown);
    const char *where = panel->is_in_page ? "In this browser" : shown;
    const char *name = file_name_of(row->path);
    const double room = place.x1 - place.x0 - 2 * INSET, middle = box_centre(place).y;
    ui_draw_blank_button(ui, place, name, ui_choice_message(index, 0), false);
    ui_text_within(ui, UI_BODY, name, (vec){place.x0 + INSET, middle - 7}, 0, room,
                   row->is_missing ? UI_FAINT : UI_INK);
    ui_text_within(ui, UI_SMALL, row->is_missing ? "Missing. Choose it to forget it." : where,
                   (vec){place.x0 + INSET, middle + 9}, 0, room,
                   row->is_missing ? UI_TROUBLE : UI_FAINT);
}

static void lay_out_recent(ui_column *at, const menu_panel *panel) {
    ui_heading(at, "Recent worlds");
    for (int i = 0; i < panel->recent_count; i++) {
        draw_recent(at->ui, ui_next_row(at, fmax(RECENT_HEIGHT, ui_row_height(at->ui))), panel, i);
    }
}

static void lay_out_name(ui_column *at, const menu_panel *panel) {
    const box row = ui_next_row(at, UI_LINE - UI_GAP);
    const vec end = {row.x1, box_centre(row).y + 1};
    const double taken = panel->has_unsaved_edits
                             ? ui_text(at->ui, UI_SMALL, "Not saved", end, 1, UI_ACCENT) + INSET
                             : 0;
    ui_text_within(at->ui, UI_SMALL, panel->world_name, (vec){row.x0, end.y}, 0,
                   row.x1 - row.x0 - taken, UI_FAINT);
}

/* The recent worlds go beside the entries if there is room, and otherwise under them. */
static void lay_out_body(ui_column *at, const void *context) {
    const menu_panel *panel = context;
    const bool beside = ui_column_width(at) >= 1.8 * COLUMN_WIDTH;
    ui_column side = *at;
    if (beside) {
        at->right = (at->left + at->right - COLUMN_GAP) / 2;
        side.left = at->right + COLUMN_GAP;
    }
    lay_out_name(at, panel);
    lay_out_entries(at, panel);
    if (panel->recent_count > 0) {
        side.y = beside ? side.y : at->y + UI_GAP;
        lay_out_recent(&side, panel);
    }
    at->y = fmax(at->y, side.y);
}

static void lay_out_footer(ui_column *at, const void *context) {
    const notice *notice = ((const menu_panel *)context)->notice;
    if (notice->is_error && notice->seconds_left > 0) {
        ui_paragraph(at, UI_BODY, notice->text, 0, UI_TROUBLE);
    }
}

void menu_panel_draw(ui *ui, const menu_panel *panel) {
    const double wide = 2 * COLUMN_WIDTH + COLUMN_GAP + FRAME_WIDTH;
    const bool two_columns = panel->recent_count > 0 && ui->width >= wide;
    ui_draw_dialog(ui, &(ui_dialog){.title = "Scree",
                                    .width = two_columns ? wide : COLUMN_WIDTH + FRAME_WIDTH,
                                    .body = lay_out_body,
                                    .footer = lay_out_footer,
                                    .context = panel});
}
