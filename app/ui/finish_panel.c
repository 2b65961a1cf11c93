#include "app/ui/finish_panel.h"

#include "app/ui/bindings.h"
#include "app/ui/key_words.h"
#include "app/ui/layout.h"
#include "app/ui/medal_look.h"
#include "app/ui/race_clock.h"
#include "base/text.h"

#include <stdio.h>

#define WIDTH 380.0
#define STRIP_WIDTH 616.0
#define STRIP_BUTTONS_WIDTH 204.0
#define LOW_WINDOW 480.0 /* In a lower one, all the buttons share a row. */
#define HEADING_HEIGHT 32.0
enum { WORDS_SIZE = 256 };

static void explain_best(const game *game, char words[WORDS_SIZE]) {
    const ghost *best = race_ghost(game);
    if (game->race.is_best) {
        snprintf(words, WORDS_SIZE, "A new best! ");
    } else if (best) {
        race_clock_format(words, WORDS_SIZE, "The best is ", best->seconds);
        text_append(words, WORDS_SIZE, ". ");
    }
}

static void explain(const finish_panel *panel, char words[WORDS_SIZE]) {
    const game *game = panel->game;
    const rules *rules = game_rules(game);
    *words = '\0';
    if (game->race.helped) {
        snprintf(words, WORDS_SIZE, "This run does not count, because %s.", game->race.help);
    } else if (game->race.by_autopilot) {
        snprintf(words, WORDS_SIZE, "The autopilot drove, so this time is not yours.");
    } else {
        explain_best(game, words);
        if (rules_have_medals(rules) && panel->medal != MEDAL_GOLD) {
            char time[32];
            race_clock_format(time, sizeof time, "", rules->medal_seconds[panel->medal + 1]);
            text_append(words, WORDS_SIZE, "%s needs %s.", medal_title(panel->medal + 1), time);
        }
    }
}

static void draw_result(ui *ui, const finish_panel *panel, box row) {
    const race *race = &panel->game->race;
    const double middle = box_centre(row).y;
    char text[48];
    race_clock_format(text, sizeof text, "", race->ticks * TICK_SECONDS);
    const double used = ui_text(ui, UI_LARGE, text, (vec){row.x0 + UI_GAP, middle}, 0,
                                race->helped || race->by_autopilot ? UI_FAINT : UI_FINISHED);
    snprintf(text, sizeof text, "%s%s", panel->medal ? "✪ " : "", medal_title(panel->medal));
    const bool fits = used + ui_text_width(ui, UI_LARGE, text) + 2 * UI_PADDING <= row.x1 - row.x0;
    ui_text(ui, fits ? UI_LARGE : UI_BOLD, text, (vec){row.x1 - UI_PADDING, middle}, 1,
            medal_colour(panel->medal));
}

/* Draws a square button at the right end of a row, and returns the rest of the row. */
static box draw_close(ui *ui, box row) {
    const double side = ui_row_height(ui);
    const box close = ui_box(row.x1 - side, box_centre(row).y - side / 2, side, side);
    ui_draw_blank_button(ui, close, "Drive on", (ui_message){.kind = UI_CANCEL}, false);
    ui_text(ui, UI_BOLD, "×", box_centre(close), 0.5, UI_INK);
    row.x1 = close.x0;
    return row;
}

static void lay_out_explanation(ui_column *at, const finish_panel *panel) {
    char words[WORDS_SIZE];
    explain(panel, words);
    ui_column inset = {at->ui, at->left + UI_GAP, at->right, .y = at->y};
    ui_paragraph(&inset, UI_BODY, words, 0, UI_INK);
    at->y = inset.y;
}

static key_name name_shortcut(const ui *ui, const finish_panel *panel, action key, action pad) {
    key_name name = binding_name_of_action(key, &ui->keys);
    if (panel->names_pad) {
        snprintf(name.text, sizeof name.text, "%s",
                 key_words_spell_button(keymap_binding(&ui->keys, pad).pad));
    }
    return name;
}

static void lay_out_buttons(ui_column *at, const finish_panel *panel) {
    ui *ui = at->ui;
    const int across = panel->next_title && ui->height < LOW_WINDOW ? 3 : 2;
    ui_draw_button(ui, ui_next_cell(at, 0, across), "Retry",
                   name_shortcut(ui, panel, ACTION_RESET, ACTION_RESET).text,
                   ui_action_message(ACTION_RESET), false);
    ui_draw_button(ui, ui_next_cell(at, 1, across), actions[ACTION_WATCH].label,
                   name_shortcut(ui, panel, ACTION_WATCH, FINISH_PAD_WATCH).text,
                   ui_action_message(ACTION_WATCH), false);
    if (panel->next_title) {
        const key_name key = name_shortcut(ui, panel, ACTION_ACCEPT, FINISH_PAD_NEXT);
        char words[WORDS_SIZE];
        snprintf(words, sizeof words, "Next: %s", panel->next_title);
        ui_draw_button(ui, across == 3 ? ui_next_cell(at, 2, 3) : ui_next_cell(at, 0, 1),
                       across == 3 ? "Next" : words, panel->next_has_key ? key.text : NULL,
                       (ui_message){.kind = UI_NEXT_LEVEL}, panel->next_has_key);
    }
}

static void lay_out(ui_column *at, const void *panel) {
    const box row = ui_next_row(at, fmax(HEADING_HEIGHT, ui_row_height(at->ui)));
    draw_result(at->ui, panel, draw_close(at->ui, row));
    lay_out_explanation(at, panel);
    at->y += UI_GAP;
    lay_out_buttons(at, panel);
}

/* A phone on its side has room over the buggy for just one row of buttons, beside the words. */
static void lay_out_strip(ui_column *at, const void *panel) {
    const box row = {at->left, at->y, at->right, at->y + ui_row_height(at->ui)};
    const double right = draw_close(at->ui, row).x1 - UI_GAP;
    ui_column buttons = {at->ui, right - STRIP_BUTTONS_WIDTH, right, .y = at->y};
    ui_column words = {at->ui, at->left, buttons.left - UI_PADDING, .y = at->y};
    lay_out_buttons(&buttons, panel);
    draw_result(at->ui, panel, ui_next_row(&words, HEADING_HEIGHT - UI_PANEL_GAP));
    lay_out_explanation(&words, panel);
    at->y = fmax(buttons.y, words.y);
}

void finish_panel_draw(ui *ui, const finish_panel *panel) {
    const bool is_strip = ui_is_cramped(ui) && ui->width > ui->height;
    const double side = fmax(UI_MARGIN, (ui->width - (is_strip ? STRIP_WIDTH : WIDTH)) / 2);
    /* It keeps clear of the buggy: high up in a low window, and low down in an upright one. On an
     * upright phone the pedals are there, so it is high up again. */
    const double left = ui->height < LOW_WINDOW && !is_strip ? UI_MARGIN : side;
    ui_draw_sheet(ui, "finish", ui_free_strip(ui, left, left + ui->width - 2 * side),
                  ui->height > ui->width && !ui_is_cramped(ui) ? 1 : 0,
                  is_strip ? lay_out_strip : lay_out, panel);
}
