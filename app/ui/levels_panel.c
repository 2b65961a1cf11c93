#include "app/ui/levels_panel.h"

#include "app/ui/layout.h"
#include "app/ui/medal_look.h"
#include "app/ui/race_clock.h"

#include <stdio.h>

#define WIDTH 1040.0
#define LEAST_CARD_WIDTH 150.0
#define CARD_INSET 4.0
#define CAPTION_HEIGHT 40.0
#define BUTTON_WIDTH 120.0
#define PICTURE_ASPECT (16.0 / 9)
enum { MOST_ACROSS = 4 };

static void draw_result(ui *ui, const level_card *card, vec at) {
    if (!card->finished) {
        ui_text(ui, UI_SMALL, "Not finished yet", at, 0, colour_fade(UI_FAINT, 0.7));
        return;
    }
    const colour metal = medal_colour(card->medal);
    if (card->medal != MEDAL_NONE) {
        ui_panel(ui, ui_box(at.x, at.y - 6, 12, 12), metal);
        at.x += 17;
    }
    char won[24], text[48];
    snprintf(won, sizeof won, "%s, ", medal_title(card->medal));
    race_clock_format(text, sizeof text, won, card->seconds);
    ui_text(ui, UI_SMALL, text, at, 0, metal);
}

static void draw_card(ui *ui, box place, const level_card *card, int index) {
    ui_draw_blank_button(ui, place, card->title, ui_choice_message(index, 0), false);
    box picture = box_grow(place, -CARD_INSET);
    picture.y1 = place.y1 - CAPTION_HEIGHT;
    if (card->picture) {
        batch_picture(ui->batch, (region){card->picture, 0, 0, 1, 1}, card->picture_width,
                      ui_to_pixels(ui, picture));
    } else {
        ui_fill(ui, picture, UI_DARK);
    }
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    vec at = {picture.x0 + CARD_INSET, picture.y1 + 13};
    draw_result(ui, card, (vec){at.x, at.y + 16});
    at.x += ui_text(ui, UI_BOLD, number, at, 0, UI_ACCENT) + 6;
    ui_text_within(ui, UI_BOLD, card->title, at, 0, picture.x1 - at.x, UI_INK);
}

static void lay_out_cards(ui_column *at, const void *context) {
    const levels_panel *panel = context;
    const int across = min_int(MOST_ACROSS, ui_cells_across(at, LEAST_CARD_WIDTH));
    const double width = ui_share_of((box){.x1 = ui_column_width(at)}, 0, across).x1;
    const double height = CARD_INSET + (width - 2 * CARD_INSET) / PICTURE_ASPECT + CAPTION_HEIGHT;
    for (int i = 0; i < panel->count; i++) {
        const box row = i % across == 0 ? ui_next_row(at, height) : at->last;
        draw_card(at->ui, ui_share_of(row, i % across, across), &panel->cards[i], i);
        if (i == panel->suggested) {
            ui_prefer_focus(at->ui);
        }
    }
}

static void lay_out_footer(ui_column *at, const void *context) {
    const levels_panel *panel = context;
    ui *ui = at->ui;
    if (panel->notice->is_error && panel->notice->seconds_left > 0) {
        ui_paragraph(at, UI_BODY, panel->notice->text, 0, UI_TROUBLE);
    }
    box row = ui_next_row(at, ui_row_height(ui) + UI_GAP);
    row.x0 = row.x1 - 2 * BUTTON_WIDTH;
    ui_draw_button(ui, ui_share_of(row, 0, 2), "Sandbox", NULL,
                   ui_choice_message(LEVELS_SANDBOX, 0), false);
    ui_draw_back(ui, ui_share_of(row, 1, 2), "Back");
}

void levels_panel_draw(ui *ui, const levels_panel *panel) {
    ui_draw_dialog(ui, &(ui_dialog){.title = "Levels",
                                    .width = WIDTH,
                                    .body = lay_out_cards,
                                    .footer = lay_out_footer,
                                    .context = panel});
}
