#include "app/ui/runs_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/layout.h"
#include "app/ui/race_clock.h"

#include <stdio.h>

#define LIST_WIDTH 440.0
#define REPLAY_WIDTH 560.0
#define CLIP_WIDTH 270.0
#define BAR_HEIGHT 4.0
#define LEAST_BUTTON_WIDTH 120.0

static const struct {
    const char *title, *word;
    const char *when_missing;
} choices[RUN_CHOICES] = {
    [RUN_LAST] = {"Last run", "last", "Reach a finish, and the run is kept here."},
    [RUN_BEST] = {"Best run", "best", "This world has no best time yet."},
    [RUN_ATTEMPT] = {"Since the last reset", "attempt", "Nothing has happened yet."},
};

static const char *const deeds[] = {
    [RUN_WATCH] = "Watch", [RUN_SAVE_CLIP] = "Save clip", [RUN_SAVE_RECORDING] = "Save recording"};

static ui_message message_for(run_choice which, run_deed deed) {
    return (ui_message){UI_CHOOSE, .choice = (int)deed, .amount = which};
}

static void draw_bar(ui *ui, box place, double share) {
    ui_fill(ui, place, colour_fade(UI_INK, 0.2));
    ui_fill(ui, (box){place.x0, place.y0, lerp(place.x0, place.x1, share), place.y1}, UI_ACCENT);
}

static void lay_out_clip(ui_column *at, const void *context) {
    const runs_news *news = context;
    ui *ui = at->ui;
    const box row = ui_next_row(at, ui_row_height(ui));
    const double button = row.x1 - ui_action_width(ui, ACTION_CANCEL_CLIP);
    char text[32];
    snprintf(text, sizeof text, "Making the clip: %d%%", (int)(100 * news->clip_share));
    ui_text(ui, UI_SMALL, text, (vec){row.x0, box_centre(row).y - 5}, 0, UI_INK);
    draw_bar(ui, ui_box(row.x0, box_centre(row).y + 5, button - UI_PADDING - row.x0, BAR_HEIGHT),
             news->clip_share);
    ui_draw_action(ui, (box){button, row.y0, row.x1, row.y1}, ACTION_CANCEL_CLIP, false);
}

void clip_panel_draw(ui *ui, const runs_news *news) {
    if (news->makes_clip) {
        const double right = ui->width - UI_MARGIN;
        ui_draw_sheet(ui, "clip", ui_free_strip(ui, right - CLIP_WIDTH, right), 1, lay_out_clip,
                      news);
    }
}

static void lay_out_news(ui_column *at, const runs_news *news) {
    if (news->notice->seconds_left > 0) {
        ui_paragraph(at, UI_BODY, news->notice->text, 0,
                     news->notice->is_error ? UI_TROUBLE : UI_FINISHED);
    }
    if (news->makes_clip) {
        lay_out_clip(at, news);
    }
}

static void lay_out_run(ui_column *at, run_choice which, run_summary run) {
    ui *ui = at->ui;
    const box row = ui_next_row(at, UI_LINE);
    const double middle = box_centre(row).y;
    ui_text(ui, UI_BOLD, choices[which].title, (vec){row.x0, middle}, 0,
            run.exists ? UI_INK : UI_FAINT);
    if (!run.exists) {
        ui_paragraph(at, UI_BODY, choices[which].when_missing, 0, UI_FAINT);
        return;
    }
    char text[64];
    race_clock_format(text, sizeof text, run.by_autopilot ? "By the autopilot, " : "", run.seconds);
    ui_text(ui, UI_BODY, text, (vec){row.x1, middle}, 1, UI_ACCENT);
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        const box place = ui_next_cell(at, i, COUNT_OF(deeds));
        snprintf(text, sizeof text, "%s: %s", deeds[i], choices[which].word);
        ui_draw_blank_button(ui, place, text, message_for(which, (run_deed)i), false);
        const bool fits = ui_text_width(ui, UI_BODY, deeds[i]) + UI_PADDING < place.x1 - place.x0;
        ui_text(ui, fits ? UI_BODY : UI_SMALL, deeds[i], box_centre(place), 0.5, UI_INK);
    }
}

static void lay_out_runs(ui_column *at, const void *context) {
    const runs_panel *panel = context;
    for (run_choice each = 0; each < RUN_CHOICES; each++) {
        lay_out_run(at, each, panel->runs[each]);
        at->y += UI_PADDING;
    }
    char text[160];
    snprintf(text, sizeof text, "A clip is an animated WebP, of the last %d seconds at most.",
             panel->clip_most_seconds);
    ui_paragraph(at, UI_SMALL, text, 0, UI_FAINT);
}

static void lay_out_footer(ui_column *at, const void *context) {
    /* Room is kept for the news, so that the buttons do not move when some comes. */
    const double under_news = at->y + ui_row_height(at->ui) + UI_GAP;
    lay_out_news(at, &((const runs_panel *)context)->news);
    at->y = fmax(at->y, under_news);
    ui_draw_back(at->ui, ui_share_of(ui_next_row(at, ui_row_height(at->ui)), 2, 3), "Close");
}

void runs_panel_draw(ui *ui, const runs_panel *panel) {
    ui_draw_dialog(ui, &(ui_dialog){.title = "Runs",
                                    .width = LIST_WIDTH,
                                    .body = lay_out_runs,
                                    .footer = lay_out_footer,
                                    .context = panel});
}

static void lay_out_replay(ui_column *at, const void *context) {
    const replay_panel *panel = context;
    ui *ui = at->ui;
    lay_out_news(at, &panel->news);
    if (panel->has_strayed) {
        ui_paragraph(at, UI_BODY, "This replay has not ended as the run did.", 0, UI_TROUBLE);
    }
    const box row = ui_next_row(at, UI_LINE);
    const double middle = box_centre(row).y;
    char text[32];
    race_clock_format(text, sizeof text, "", panel->seconds);
    const double title =
        ui_text(ui, UI_BOLD, panel->is_winding ? "Finding the start" : choices[panel->which].title,
                (vec){row.x0, middle}, 0, UI_INK);
    ui_text(ui, UI_BOLD, text, (vec){row.x1, middle}, 1, UI_ACCENT);
    draw_bar(ui,
             (box){row.x0 + title + UI_PADDING, middle - BAR_HEIGHT / 2,
                   row.x1 - ui_text_width(ui, UI_BOLD, "00:00.00"), middle + BAR_HEIGHT / 2},
             panel->share);
    const int across = ui_cells_across(at, LEAST_BUTTON_WIDTH) >= 4 ? 4 : 2;
    ui_draw_button(ui, ui_next_cell(at, 0, across),
                   panel->has_ended   ? "Again"
                   : panel->is_paused ? "Play"
                                      : "Pause",
                   binding_name_of_action(ACTION_PAUSE, &ui->keys).text,
                   ui_action_message(ACTION_PAUSE), panel->has_ended);
    ui_prefer_focus(ui);
    ui_draw_button(ui, ui_next_cell(at, 1, across), deeds[RUN_SAVE_CLIP], NULL,
                   message_for(panel->which, RUN_SAVE_CLIP), false);
    ui_draw_button(ui, ui_next_cell(at, 2, across), deeds[RUN_SAVE_RECORDING], NULL,
                   message_for(panel->which, RUN_SAVE_RECORDING), false);
    ui_draw_back(ui, ui_next_cell(at, 3, across), "Close");
}

void replay_panel_draw(ui *ui, const replay_panel *panel) {
    const double side = fmax(UI_MARGIN, (ui->width - REPLAY_WIDTH) / 2);
    ui_block(ui, ui_box(0, 0, ui->width, ui->height));
    ui_draw_sheet(ui, "replay", (box){side, UI_MARGIN, ui->width - side, ui->height - UI_MARGIN}, 1,
                  lay_out_replay, panel);
}
