#include "app/ui/rules_hud.h"

#include "app/ui/layout.h"
#include "app/ui/sign_text.h"

#include <stdio.h>

#define SIGN_RANGE 450.0  /* A sign shows within this many world units. */
#define SIGN_FADE 60.0    /* It fades over the last of them. */
#define START_RANGE 200.0 /* The title shows until the buggy is this far from the spawn. */
#define WIDEST_WORDS 520.0
#define ROOMY_HEIGHT 480.0 /* A lower window has a smaller title. */
#define BUGGY_DEPTH 40.0   /* The buggy reaches about this far under the middle of the window. */
#define BUGGY_HEIGHT 16.0  /* And this far over it. */
#define BAR_WIDTH 84.0
#define BAR_HEIGHT 6.0
#define SPENT colour_hex(0xff8a8a, 1)
enum { TITLE_TICKS = 4 * TICKS_PER_SECOND };

/* Returns the right end of the row, where its amount goes. */
static vec lay_out_label(ui_column *at, const char *label, bool is_spent) {
    const box row = ui_next_row(at, UI_LINE - UI_GAP);
    const double y = box_centre(row).y;
    ui_text(at->ui, UI_SMALL, label, (vec){row.x0, y}, 0, is_spent ? SPENT : UI_FAINT);
    return (vec){row.x1, y};
}

static void lay_out_count(ui_column *at, const char *label, int count, int most, bool is_spent) {
    char text[32];
    snprintf(text, sizeof text, "%d of %d", count, most);
    ui_text(at->ui, UI_BOLD, text, lay_out_label(at, label, is_spent), 1,
            is_spent ? SPENT : UI_INK);
}

static void lay_out_budgets(ui_column *at, const void *context) {
    const game *game = context;
    const rules *rules = game_rules(game);
    if (rules->dig_budget > 0 && (rules_allow(rules, PLAY_DIG) || rules_allow(rules, PLAY_PULL))) {
        const double share = referee_digging_left(&game->referee, rules) / rules->dig_budget;
        const vec end =
            lay_out_label(at, rules_allow(rules, PLAY_DIG) ? "Digging" : "Pulling", share == 0);
        const vec corner = {end.x - BAR_WIDTH, end.y - BAR_HEIGHT / 2};
        ui_fill(at->ui, ui_box(corner.x, corner.y, BAR_WIDTH, BAR_HEIGHT),
                colour_fade(share == 0 ? SPENT : UI_INK, 0.25));
        ui_fill(at->ui, ui_box(corner.x, corner.y, BAR_WIDTH * share, BAR_HEIGHT), UI_ACCENT);
    }
    if (rules->shell_budget > 0 && rules_allow(rules, PLAY_CANNON)) {
        const int left = (int)referee_shells_left(&game->referee, rules);
        lay_out_count(at, "Shells left", left, rules->shell_budget, left == 0);
    }
    const int flags = game->terrain->layout.course.checkpoint_count;
    if (rules->needs_checkpoints && flags > 0) {
        lay_out_count(at, "Flags to pass",
                      race_checkpoints_owed(&game->race, &game->terrain->layout), flags, false);
    }
}

void rules_hud_draw_budgets(ui *ui, const game *game, double width) {
    const double height = ui_measure(ui, width - 2 * UI_MARGIN, lay_out_budgets, game);
    if (height > 0) {
        box place = ui_free_strip(ui, UI_MARGIN, UI_MARGIN + width);
        place.y1 = place.y0 + height + 2 * UI_PADDING;
        ui_panel(ui, place, UI_PANEL);
        lay_out_budgets(&(ui_column){ui, place.x0 + UI_MARGIN, place.x1 - UI_MARGIN,
                                     .y = place.y0 + UI_PADDING},
                        game);
    }
}

/* Any of the texts may be empty. */
typedef struct words {
    const char *title;
    ui_style title_style;
    char byline[RULES_NAME_SIZE + sizeof "by "];
    char hint[SIGN_TEXT_SIZE], sign[SIGN_TEXT_SIZE];
    double opacity;
} words;

static void lay_out_words(ui_column *at, const void *context) {
    const words *shown = context;
    ui_paragraph(at, shown->title_style, shown->title, 0.5, UI_INK);
    ui_paragraph(at, UI_SMALL, shown->byline, 0.5, UI_FAINT);
    ui_paragraph(at, UI_BODY, shown->hint, 0.5, UI_INK);
    ui_paragraph(at, UI_BOLD, shown->sign, 0.5, colour_fade(UI_ACCENT, shown->opacity));
}

static void choose_words(const ui *ui, const game *game, vec reader, words *out) {
    const rules *rules = game_rules(game);
    const course *flags = &game->terrain->layout.course;
    const int sign = rules_find_sign(rules, reader, SIGN_RANGE);
    if (!game->editor.active && flags->has_finish &&
        vec_distance(reader, flags->finish) < SIGN_RANGE &&
        race_checkpoints_owed(&game->race, &game->terrain->layout) > 0) {
        snprintf(out->sign, sizeof out->sign,
                 "The finish counts only once you have passed every flag.");
    } else if (sign >= 0) {
        sign_text_fill(rules->signs[sign].text, &ui->keys, out->sign);
        out->opacity =
            fmin(1, (SIGN_RANGE - vec_distance(reader, rules->signs[sign].position)) / SIGN_FADE);
    }
    if (!game->editor.active && vec_distance(reader, game->spawn.position) < START_RANGE) {
        out->title = rules->title;
        if (*rules->author) {
            snprintf(out->byline, sizeof out->byline, "by %s", rules->author);
        }
        sign_text_fill(rules->hint, &ui->keys, out->hint);
        out->opacity = 1;
    }
}

/* Returns the place of the words' panel, which has no height if there are none. */
static box place_words(ui *ui, box between, words *shown) {
    const double most = fmin(WIDEST_WORDS, between.x1 - between.x0) - 2 * UI_MARGIN;
    const bool is_large =
        ui->height >= ROOMY_HEIGHT && ui_text_width(ui, UI_LARGE, shown->title) < most;
    shown->title_style = is_large ? UI_LARGE : UI_BOLD;
    const double longest = fmax(
        fmax(ui_text_width(ui, shown->title_style, shown->title),
             ui_text_width(ui, UI_SMALL, shown->byline)),
        fmax(ui_text_width(ui, UI_BODY, shown->hint), ui_text_width(ui, UI_BOLD, shown->sign)));
    if (longest == 0) {
        return (box){0};
    }
    const double width = fmin(longest + 1, most);
    const double left =
        clamp((ui->width - width) / 2, between.x0 + UI_MARGIN, between.x1 - UI_MARGIN - width);
    box place = ui_free_strip(ui, left - UI_MARGIN, left + width + UI_MARGIN);
    const double height = ui_measure(ui, width, lay_out_words, shown) + 2 * UI_PADDING;
    if (place.y0 + height > ui->height / 2 && place.y1 - height > ui->height / 2 + BUGGY_DEPTH) {
        place.y0 = place.y1 - height;
    }
    place.y1 = place.y0 + height;
    return place;
}

void rules_hud_draw_words(ui *ui, box between, const game *game, vec reader) {
    if (game->race.phase == RACE_FINISHED && !game->editor.active) {
        return;
    }
    words shown = {.title = "", .opacity = 1};
    choose_words(ui, game, reader, &shown);
    box place = place_words(ui, between, &shown);
    /* Where they would hide the buggy together, the title and the sign take turns. */
    const bool hides_buggy = place.y0 < ui->height / 2 && place.y1 > ui->height / 2 - BUGGY_HEIGHT;
    if (hides_buggy && *shown.sign && (*shown.title || *shown.byline || *shown.hint)) {
        if (game_ticks_since_start(game) < TITLE_TICKS) {
            *shown.sign = '\0';
        } else {
            shown.title = "";
            *shown.byline = *shown.hint = '\0';
        }
        place = place_words(ui, between, &shown);
    }
    if (place.y1 > place.y0) {
        ui_panel(ui, place, colour_fade(UI_DARK, 0.8 * shown.opacity));
        lay_out_words(&(ui_column){ui, place.x0 + UI_MARGIN, place.x1 - UI_MARGIN,
                                   .y = place.y0 + UI_PADDING},
                      &shown);
    }
}
