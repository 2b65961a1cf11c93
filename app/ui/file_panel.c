#include "app/ui/file_panel.h"

#include "app/ui/layout.h"
#include "base/os/clock.h"
#include "base/os/path.h"
#include "base/utf8.h"

#define WIDTH 620.0
#define HEIGHT 480.0
#define QUESTION_WIDTH 420.0
#define BUTTON_WIDTH 104.0
#define ICON_ROOM 30.0
#define DATE_ROOM 120.0
#define LEAST_WIDTH_FOR_DATES 400.0
#define ROWS_BEYOND_VIEW 3 /* These are listed too, so that the focus can go on to them. */

/* The end of a path says most, so its start is what gives way. */
static void draw_path(ui *ui, const char *path, box place) {
    char shown[FILE_PATH_MAX];
    path_shorten(path, shown);
    vec at = {place.x0, box_centre(place).y};
    const char *tail = shown;
    if (ui_text_width(ui, UI_BOLD, shown) > place.x1 - at.x) {
        at.x += ui_text(ui, UI_BOLD, "…", at, 0, UI_INK);
        for (double width = ui_text_width(ui, UI_BOLD, shown); *tail && width > place.x1 - at.x;) {
            char first[UTF8_MOST_BYTES + 1] = "";
            utf8_write(utf8_next(&tail), first);
            width -= ui_text_width(ui, UI_BOLD, first);
        }
    }
    ui_text(ui, UI_BOLD, tail, at, 0, UI_INK);
}

static void lay_out_folder(ui_column *at, const file_panel *panel) {
    ui *ui = at->ui;
    ui_draw_button(ui, ui_next_place(at, ui_button_width(ui, "↑ Up", NULL)), "↑ Up", NULL,
                   ui_choice_message(FILE_GO_UP, 0), false);
    ui_draw_button(ui, ui_next_place(at, ui_button_width(ui, "Home", NULL)), "Home", NULL,
                   ui_choice_message(FILE_GO_HOME, 0), false);
    draw_path(ui, panel->folder,
              (box){at->last.x1 + UI_PADDING, at->last.y0, at->right, at->last.y1});
}

static void lay_out_header(ui_column *at, const void *context) {
    file_panel *panel = *(file_panel *const *)context;
    ui *ui = at->ui;
    if (!panel->is_in_page) {
        lay_out_folder(at, panel);
    } else if (!panel->saves) {
        ui_draw_button(ui, ui_next_row(at, ui_row_height(ui) + UI_GAP),
                       "Choose a file on this device", NULL, ui_choice_message(FILE_PICK, 0), true);
    }
    const char *other = panel->is_in_page ? "Find one that this browser holds" : "A name or a path";
    text_field_draw(&panel->name, ui, ui_next_row(at, ui_row_height(ui) + UI_GAP),
                    panel->saves ? "A name" : other, ui_choice_message(FILE_ACCEPT, 0));
    if (!panel->prefers_rows || panel->rows.count == 0) {
        ui_prefer_focus(ui);
    }
}

static void draw_icon(ui *ui, vec centre, bool is_folder) {
    if (is_folder) {
        ui_fill(ui, ui_box(centre.x - 7, centre.y - 6, 6, 2), UI_ACCENT);
        ui_fill(ui, ui_box(centre.x - 7, centre.y - 4, 14, 10), UI_ACCENT);
        return;
    }
    ui_fill(ui, ui_box(centre.x - 5, centre.y - 6, 10, 12), UI_FAINT);
    for (int step = 0; step < 3; step++) {
        ui_fill(ui, ui_box(centre.x - 3 + 2 * step, centre.y + 2 - 2 * step, 2, 2 + 2 * step),
                UI_DARK);
    }
}

static void draw_row(ui *ui, box place, const folder_entry *entry, int index) {
    const double middle = box_centre(place).y, width = place.x1 - place.x0;
    const bool dated = !entry->is_folder && width >= LEAST_WIDTH_FOR_DATES;
    ui_draw_blank_button(ui, place, entry->name, ui_choice_message(index, 0), false);
    draw_icon(ui, (vec){place.x0 + ICON_ROOM / 2 + 1, middle}, entry->is_folder);
    ui_text_within(ui, UI_BODY, entry->name, (vec){place.x0 + ICON_ROOM, middle}, 0,
                   width - ICON_ROOM - UI_PADDING - dated * DATE_ROOM, UI_INK);
    if (dated) {
        const struct tm fields = clock_local_fields(entry->modified);
        char date[32];
        strftime(date, sizeof date, "%d %b %Y, %H:%M", &fields);
        ui_text(ui, UI_SMALL, date, (vec){place.x1 - UI_PADDING, middle}, 1, UI_FAINT);
    }
}

/* Only the rows in view are drawn, so that a folder of any size costs the same. */
static void lay_out_rows(ui_column *at, const void *context) {
    const file_panel *panel = *(file_panel *const *)context;
    ui *ui = at->ui;
    if (panel->rows.count == 0) {
        ui_paragraph(at, UI_BODY, panel->is_reading ? "Reading the folder..." : "Nothing to list.",
                     0.5, UI_FAINT);
        return;
    }
    const double height = ui_row_height(ui), pitch = height + UI_GAP;
    const box all = ui_next_row(at, panel->rows.count * pitch - UI_GAP);
    const double top = ui->scroller ? ui->scroller->view.y0 / ui->scale : all.y0;
    const double bottom = ui->scroller ? ui->scroller->view.y1 / ui->scale : all.y1;
    const int first = max_int(0, (int)((top - all.y0) / pitch) - ROWS_BEYOND_VIEW);
    const int end = min_int(panel->rows.count, (int)((bottom - all.y0) / pitch) + ROWS_BEYOND_VIEW);
    for (int i = first; i < end && !ui->measuring; i++) {
        draw_row(ui, ui_box(all.x0, all.y0 + i * pitch, all.x1 - all.x0, height),
                 &panel->rows.items[i], i);
        if (i == first && panel->prefers_rows) {
            ui_prefer_focus(ui);
        }
    }
}

static void lay_out_footer(ui_column *at, const void *context) {
    const file_panel *panel = *(file_panel *const *)context;
    if (panel->trouble.code) {
        ui_paragraph(at, UI_BODY, panel->trouble.message, 0, UI_TROUBLE);
    }
    box row = ui_next_row(at, ui_row_height(at->ui) + UI_GAP);
    row.x0 = row.x1 - 2 * BUTTON_WIDTH;
    ui_draw_back(at->ui, ui_share_of(row, 0, 2), "Cancel");
    ui_draw_button(at->ui, ui_share_of(row, 1, 2), panel->saves ? "Save" : "Open", NULL,
                   ui_choice_message(FILE_ACCEPT, 0), true);
}

static void lay_out_question(ui_column *at, const void *path) {
    ui_paragraph(at, UI_BOLD, file_name_of(path), 0, UI_ACCENT);
    ui_paragraph(at, UI_BODY,
                 "This folder has a file of that name already. If you keep both, the new one gets "
                 "a number.",
                 0, UI_FAINT);
}

static void lay_out_answers(ui_column *at, const void *context) {
    (void)context;
    const box row = ui_next_row(at, ui_row_height(at->ui) + UI_GAP);
    ui_draw_back(at->ui, ui_share_of(row, 0, 3), "Cancel");
    ui_draw_button(at->ui, ui_share_of(row, 1, 3), "Replace", NULL,
                   ui_choice_message(FILE_REPLACE, 0), false);
    ui_draw_button(at->ui, ui_share_of(row, 2, 3), "Keep both", NULL,
                   ui_choice_message(FILE_KEEP_BOTH, 0), true);
    ui_prefer_focus(at->ui);
}

void file_panel_draw(ui *ui, file_panel *panel) {
    if (*panel->in_the_way) {
        ui_draw_dialog(ui, &(ui_dialog){.title = "Replace this file?",
                                        .width = QUESTION_WIDTH,
                                        .body = lay_out_question,
                                        .footer = lay_out_answers,
                                        .context = panel->in_the_way});
        return;
    }
    /* A list under another name starts at its top. The field is changed by being drawn, so the
     * context is a pointer to the pointer. */
    ui_draw_dialog(ui, &(ui_dialog){.name = panel->visits % 2 ? "odd folder" : "even folder",
                                    .title = panel->title,
                                    .width = WIDTH,
                                    .least_height = HEIGHT,
                                    .header = lay_out_header,
                                    .body = lay_out_rows,
                                    .footer = lay_out_footer,
                                    .context = &panel});
}
