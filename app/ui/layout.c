#include "app/ui/layout.h"

#include <stdio.h>
#include <string.h>

#define BAR_WIDTH 3.0
#define LEAST_THUMB 20.0
#define DIALOG_PADDING 14.0
#define DIALOG_BACK colour_hex(0x1c1533, 1)
#define DIALOG_RIM colour_hex(0x54427e, 1) /* It parts a dialog from another under it. */
/* A lower window gives a dialog a smaller title and thinner margins. */
#define ROOMY_HEIGHT 480.0
enum { LINE_SIZE = 512 };

box ui_next_row(ui_column *at, double height) {
    at->last = (box){at->left, at->y, at->right, at->y + height};
    at->y += height + UI_GAP;
    return at->last;
}

box ui_share_of(box row, int index, int count) {
    const double pitch = (row.x1 - row.x0 + UI_GAP) / count;
    return ui_box(row.x0 + index * pitch, row.y0, pitch - UI_GAP, row.y1 - row.y0);
}

box ui_next_cell(ui_column *at, int index, int across) {
    if (index % across == 0) {
        ui_next_row(at, ui_row_height(at->ui));
    }
    return ui_share_of(at->last, index % across, across);
}

box ui_next_place(ui_column *at, double width) {
    width = fmin(fmax(width, ui_row_height(at->ui)), ui_column_width(at));
    double left = at->last.x1 + UI_GAP;
    if (at->last.y1 == at->last.y0 || left + width > at->right + 1e-6) {
        left = ui_next_row(at, ui_row_height(at->ui)).x0;
    }
    at->last.x0 = left;
    at->last.x1 = left + width;
    return at->last;
}

int ui_cells_across(const ui_column *at, double least_width) {
    return max_int(1, (int)((ui_column_width(at) + UI_GAP) / (least_width + UI_GAP)));
}

void ui_heading(ui_column *at, const char *text) {
    const box row = ui_next_row(at, UI_LINE - UI_GAP);
    ui_text(at->ui, UI_SMALL, text, (vec){row.x0, box_centre(row).y + 1}, 0, UI_FAINT);
}

/* Copies as many words as fit in a width, or as much of a word that is wider. Returns the rest. */
static const char *take_line(const ui *ui, ui_style style, const char *text, double width,
                             char line[LINE_SIZE]) {
    size_t fits = 0, words = 0;
    while (text[fits] && text[fits] != '\n') {
        size_t next = fits + 1;
        while ((text[next] & 0xC0) == 0x80) {
            next++;
        }
        words = text[fits] == ' ' ? fits : words;
        snprintf(line, LINE_SIZE, "%.*s", (int)next, text);
        if (fits > 0 && (next >= LINE_SIZE || ui_text_width(ui, style, line) > width)) {
            fits = words ? words : fits;
            break;
        }
        fits = next;
    }
    snprintf(line, LINE_SIZE, "%.*s", (int)fits, text);
    return text + fits + (text[fits] == ' ' || text[fits] == '\n');
}

void ui_paragraph(ui_column *at, ui_style style, const char *text, double align, colour tint) {
    const double pitch = style == UI_LARGE ? 2 * UI_LINE : UI_LINE;
    int count = 0;
    for (char line[LINE_SIZE]; *text; count++) {
        text = take_line(at->ui, style, text, ui_column_width(at), line);
        ui_text(at->ui, style, line,
                (vec){lerp(at->left, at->right, align), at->y + (count + 0.5) * pitch}, align,
                tint);
    }
    if (count > 0) {
        ui_next_row(at, count * pitch);
    }
}

box ui_free_strip(const ui *ui, double left, double right) {
    box best = {left, UI_MARGIN, right, UI_MARGIN};
    for (int i = -1; i < ui->panel_count; i++) {
        const double top = i < 0 ? UI_MARGIN : fmax(UI_MARGIN, ui->panels[i].y1 + UI_PANEL_GAP);
        double bottom = ui->height - UI_MARGIN;
        for (const box *each = ui->panels; each < ui->panels + ui->panel_count; each++) {
            if (each->x0 < right && each->x1 > left && each->y1 + UI_PANEL_GAP > top) {
                bottom = fmin(bottom, each->y0 - UI_PANEL_GAP);
            }
        }
        if (bottom - top > best.y1 - best.y0) {
            best = (box){left, top, right, bottom};
        }
    }
    return best;
}

/* Returns the height that the content took. */
static double lay_out(ui *ui, box from, ui_content *content, const void *context) {
    ui_column at = {ui, from.x0, from.x1, .y = from.y0};
    if (content) {
        content(&at, context);
    }
    return fmax(0, at.y - UI_GAP - from.y0);
}

double ui_measure(ui *ui, double width, ui_content *content, const void *context) {
    const bool was_measuring = ui->measuring;
    ui->measuring = true;
    ui_clip(ui);
    const double height = lay_out(ui, (box){.x1 = width}, content, context);
    ui->measuring = was_measuring;
    ui_clip(ui);
    return height;
}

/* Finds the scroller with a name, or else a free one. */
static ui_scroller *claim_scroller(ui *ui, const char *name) {
    ui_scroller *found = NULL;
    for (ui_scroller *each = ui->scrollers; each < ui->scrollers + UI_MAX_SCROLLERS; each++) {
        if (each->name ? strcmp(each->name, name) == 0 : !found) {
            found = each;
        }
    }
    return found;
}

static void draw_bar(ui *ui, box view, double height, double share) {
    const double shown = view.y1 - view.y0, thumb = fmax(LEAST_THUMB, shown * shown / height);
    const double left = view.x1 + (UI_PADDING - BAR_WIDTH) / 2;
    ui_fill(ui, ui_box(left, view.y0, BAR_WIDTH, shown), colour_fade(UI_FAINT, 0.15));
    ui_fill(ui, ui_box(left, view.y0 + share * (shown - thumb), BAR_WIDTH, thumb), UI_FAINT);
}

static void draw_measured(ui *ui, const char *name, box view, double height, ui_content *content,
                          const void *context) {
    const double excess = height - (view.y1 - view.y0);
    ui_scroller *scroller = excess > 0.5 && !ui->measuring ? claim_scroller(ui, name) : NULL;
    if (!scroller) {
        lay_out(ui, view, content, context);
        return;
    }
    const double most = ceil(excess * ui->scale);
    *scroller = (ui_scroller){name, ui_to_pixels(ui, view), clamp(scroller->offset, 0, most), most,
                              .is_drawn = true};
    draw_bar(ui, view, height, scroller->offset / most);
    ui_scroller *outer = ui->scroller;
    ui->scroller = scroller;
    ui_block(ui, (box){view.x0, view.y0, view.x1 + UI_PADDING, view.y1});
    ui_clip(ui);
    view.y0 -= round(scroller->offset) / ui->scale;
    lay_out(ui, view, content, context);
    ui->scroller = outer;
    ui_clip(ui);
}

void ui_draw_scrolled(ui *ui, const char *name, box view, ui_content *content,
                      const void *context) {
    draw_measured(ui, name, view, ui_measure(ui, view.x1 - view.x0, content, context), content,
                  context);
}

box ui_draw_sheet(ui *ui, const char *name, box room, double align, ui_content *content,
                  const void *context) {
    const double height = ui_measure(ui, room.x1 - room.x0 - 2 * UI_PADDING, content, context);
    if (room.y1 - room.y0 < fmin(height, ui_row_height(ui)) + 2 * UI_PADDING) {
        return (box){room.x0, room.y0, room.x1, room.y0};
    }
    const double spare = fmax(0, room.y1 - room.y0 - height - 2 * UI_PADDING);
    const box place = {room.x0, room.y0 + align * spare, room.x1, room.y1 - (1 - align) * spare};
    ui_panel(ui, place, colour_fade(UI_DARK, 0.86));
    ui_block(ui, place);
    draw_measured(ui, name, box_grow(place, -UI_PADDING), height, content, context);
    return place;
}

static void lay_out_top(ui_column *at, const void *context) {
    const ui_dialog *dialog = context;
    if (dialog->title) {
        const bool large = at->ui->height >= ROOMY_HEIGHT &&
                           ui_text_width(at->ui, UI_LARGE, dialog->title) <= ui_column_width(at);
        ui_paragraph(at, large ? UI_LARGE : UI_BOLD, dialog->title, 0, UI_INK);
    }
    if (dialog->header) {
        dialog->header(at, dialog->context);
    }
}

void ui_draw_dialog(ui *ui, const ui_dialog *dialog) {
    const double margin = ui->height >= ROOMY_HEIGHT ? UI_MARGIN : UI_GAP;
    const double width = fmin(dialog->width, ui->width - 2 * UI_PADDING) - 2 * DIALOG_PADDING;
    const double top = ui_measure(ui, width, lay_out_top, dialog);
    const double body = ui_measure(ui, width, dialog->body, dialog->context);
    const double foot = ui_measure(ui, width, dialog->footer, dialog->context);
    const double above = top > 0 ? top + UI_PADDING : 0, below = foot > 0 ? foot + UI_PADDING : 0;
    const double most = dialog->most_height > 0 ? dialog->most_height : INFINITY;
    const double height = fmin(clamp(above + body + below, dialog->least_height, most),
                               ui->height - 2 * (margin + DIALOG_PADDING));
    const box inner = ui_box((ui->width - width) / 2, (ui->height - height) / 2, width, height);
    ui_block(ui, ui_box(0, 0, ui->width, ui->height));
    ui_fill(ui, ui_box(0, 0, ui->width + 1, ui->height + 1), colour_fade(UI_DARK, 0.35));
    ui_panel(ui, box_grow(inner, DIALOG_PADDING + 1), DIALOG_RIM);
    ui_panel(ui, box_grow(inner, DIALOG_PADDING), DIALOG_BACK);
    lay_out(ui, inner, lay_out_top, dialog);
    draw_measured(ui, dialog->name ? dialog->name : dialog->title,
                  (box){inner.x0, inner.y0 + above, inner.x1, inner.y1 - below}, body, dialog->body,
                  dialog->context);
    lay_out(ui, (box){inner.x0, inner.y1 - foot, inner.x1, inner.y1}, dialog->footer,
            dialog->context);
}
