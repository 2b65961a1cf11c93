#include "app/ui/analysis_panel.h"

#include "app/ui/layout.h"
#include "app/view/annotation.h"

#include <stdio.h>

#define WIDTH 300.0
enum { KEYS_ACROSS = 3 };

typedef struct shown_analysis {
    const analysis *analysis;
    const region_filter *filter;
} shown_analysis;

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

static void lay_out_filter(ui_column *at, const region_filter *filter) {
    for (int i = 0; i < attribute_count; i++) {
        const bool chosen = filter->coloured && filter->colour == i;
        ui_draw_button(at->ui, ui_next_cell(at, i, attribute_count), attributes[i].name, NULL,
                       (ui_message){chosen ? UI_SHOW_ALL_REGIONS : UI_FILTER_REGIONS, .choice = i},
                       chosen);
    }
    const box last = ui_next_cell(at, 0, 1);
    if (filter->coloured) {
        ui_draw_slider(at->ui, last, "Blue 0, yellow 1. At least", "%.2f",
                       (ui_message){UI_FILTER_REGIONS, .choice = filter->colour,
                                    .amount = filter->least[filter->colour]},
                       (ui_range){.most = 1, .step = 0.05});
    } else {
        ui_text(at->ui, UI_SMALL, "Choose one to colour and filter the regions by",
                box_centre(last), 0.5, UI_FAINT);
    }
}

static void lay_out(ui_column *at, const void *context) {
    const shown_analysis *shown = context;
    const analysis *analysis = shown->analysis;
    if (!analysis->def.with_medial) { /* No analysis has finished yet. */
        ui_paragraph(at, UI_BOLD, "Analyzing...", 0.5, UI_ACCENT);
        return;
    }
    ui_paragraph(at, UI_BOLD,
                 !analysis->has_route          ? "Set a finish to see the route"
                 : analysis->proof_seconds > 0 ? "A run proves the course"
                 : analysis->route.reachable   ? "The finish can be reached"
                                               : "No route. Drive it to prove it",
                 0, UI_ACCENT);
    char text[96];
    const int regions = analysis->regions.list.count, chokes = analysis->chokes.count;
    snprintf(text, sizeof text, "%d %s, and %d %s", regions,
             regions == 1 ? "region, shown as a ring" : "regions, shown as rings", chokes,
             chokes == 1 ? "choke" : "chokes");
    ui_paragraph(at, UI_SMALL, text, 0, UI_FAINT);
    for (int i = 0; i < ANNOTATION_KEYS; i++) {
        const box row = i % KEYS_ACROSS ? at->last : ui_next_row(at, UI_LINE - UI_GAP);
        const vec key = {ui_share_of(row, i % KEYS_ACROSS, KEYS_ACROSS).x0, box_centre(row).y};
        ui_fill(at->ui, ui_box(key.x, key.y - 1.5, 10, 3), colour_hex(annotation_keys[i].tint, 1));
        ui_text(at->ui, UI_SMALL, annotation_keys[i].label, (vec){key.x + 14, key.y}, 0, UI_INK);
    }
    at->y += UI_GAP;
    lay_out_filter(at, shown->filter);
}

void analysis_panel_draw(ui *ui, double right, const analysis *analysis,
                         const region_filter *filter) {
    ui_draw_sheet(ui, "analysis", ui_free_strip(ui, right - WIDTH, right), 1, lay_out,
                  &(shown_analysis){analysis, filter});
}
