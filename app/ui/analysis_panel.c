#include "app/ui/analysis_panel.h"

#include "app/view/annotation.h"

#include <stdio.h>

#define WIDTH 300.0
#define HEIGHT 150.0
#define OVER_PEDALS 64.0

bool analysis_panel_receive(region_filter *filter, const ui_message *message) {
    if (message->kind == UI_SHOW_ALL_REGIONS) {
        *filter = (region_filter){0};
        return true;
    }
    if (message->kind == UI_FILTER_REGIONS) {
        *filter = (region_filter){.coloured = true, .colour = message->choice};
        filter->least[message->choice] = message->amount;
        return true;
    }
    return false;
}

void analysis_panel_draw(ui *ui, const analysis *analysis, const region_filter *filter) {
    const box panel = ui_box(ui->width - UI_MARGIN - WIDTH,
                             ui->height - UI_MARGIN - OVER_PEDALS - HEIGHT, WIDTH, HEIGHT);
    const double left = panel.x0 + 10, cell = (WIDTH - 17) / attribute_count;
    char text[96];
    ui_panel(ui, panel, colour_fade(UI_DARK, 0.86));
    ui_block(ui, panel);
    if (!analysis->def.with_medial) { /* No analysis has finished yet. */
        ui_text(ui, UI_BOLD, "Analyzing...", box_centre(panel), 0.5, UI_ACCENT);
        return;
    }
    ui_text(ui, UI_BOLD,
            !analysis->has_route        ? "Set a finish to see the route"
            : analysis->route.reachable ? "The finish can be reached"
                                        : "The finish cannot be reached",
            (vec){left, panel.y0 + 17}, 0, UI_ACCENT);
    snprintf(text, sizeof text, "%d regions, shown as rings, and %d chokes",
             analysis->regions.list.count, analysis->chokes.count);
    ui_text(ui, UI_SMALL, text, (vec){left, panel.y0 + 36}, 0, UI_FAINT);
    for (int i = 0; i < ANNOTATION_KEYS; i++) {
        const vec at = {left + i % 3 * 90, panel.y0 + (i < 3 ? 56 : 74)};
        ui_fill(ui, ui_box(at.x, at.y - 1.5, 10, 3), colour_hex(annotation_keys[i].tint, 1));
        ui_text(ui, UI_SMALL, annotation_keys[i].label, (vec){at.x + 14, at.y}, 0, UI_INK);
    }
    for (int i = 0; i < attribute_count; i++) {
        const bool chosen = filter->coloured && filter->colour == i;
        ui_draw_button(
            ui, ui_box(left + i * cell, panel.y0 + 92, cell - 3, 22), attributes[i].name, NULL,
            (ui_message){chosen ? UI_SHOW_ALL_REGIONS : UI_FILTER_REGIONS, .choice = i}, chosen);
    }
    const box last = ui_box(left, panel.y0 + 118, WIDTH - 20, 22);
    if (filter->coloured) {
        ui_draw_slider(ui, last, "Blue 0, yellow 1. At least", "%.2f",
                       (ui_message){UI_FILTER_REGIONS, .choice = filter->colour,
                                    .amount = filter->least[filter->colour]},
                       (ui_range){.most = 1, .step = 0.05});
    } else {
        ui_text(ui, UI_SMALL, "Choose one to colour and filter the regions by", box_centre(last),
                0.5, UI_FAINT);
    }
}
