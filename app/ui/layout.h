/* layout.h: places controls so that a panel fits any window. Rows wrap, and what is too tall
 * scrolls, by the wheel or by dragging.
 *
 * A panel is a function that takes its places from a column. It is called twice, first only to
 * measure, when nothing is drawn or listed. So it must change nothing itself. */
#ifndef SCREE_LAYOUT_H
#define SCREE_LAYOUT_H

#include "app/ui/ui.h"

#define UI_GAP 3.0       /* Between one control and the next. */
#define UI_PANEL_GAP 6.0 /* Between one panel and the next. */
#define UI_PADDING 8.0
#define UI_LINE 18.0 /* The height of a line of text. */

/* Whether the buttons are large and the window is as small as a phone's, so that the HUD has to
 * keep out of the way. */
static inline bool ui_is_cramped(const ui *ui) {
    return ui->sizing.for_touch && fmin(ui->width, ui->height) < 480;
}

/* Hands out places between two sides, from the top down. */
typedef struct ui_column {
    ui *ui;
    double left, right;
    double y; /* The top of the next row. */
    box last; /* The place that was handed out last. */
} ui_column;

static inline double ui_column_width(const ui_column *at) {
    return at->right - at->left;
}

/* Returns a whole row. */
box ui_next_row(ui_column *at, double height);

/* Returns a place in a grid that is `across` cells wide, and whose rows suit buttons. */
box ui_next_cell(ui_column *at, int index, int across);

/* Returns a place for a button beside the last one, or on a new row if there is no room there. */
box ui_next_place(ui_column *at, double width);

/* How many cells that are at least this wide fit across. It is at least one. */
int ui_cells_across(const ui_column *at, double least_width);

/* Returns one of `count` equal parts of a row. */
box ui_share_of(box row, int index, int count);

void ui_heading(ui_column *at, const char *text);

/* Wraps text at its spaces. `align` is as for ui_text. */
void ui_paragraph(ui_column *at, ui_style style, const char *text, double align, colour tint);

/* Finds the tallest stretch between two sides that no panel of this frame has covered yet. What is
 * drawn over the world takes its place from here, with the most important first. */
box ui_free_strip(const ui *ui, double left, double right);

typedef void ui_content(ui_column *at, const void *context);

/* Returns the height that content takes at a width. */
double ui_measure(ui *ui, double width, ui_content *content, const void *context);

/* Draws content in `view`, where it scrolls if it is taller. The bar lies just right of the view.
 * `name` must be a constant. It keeps the position for as long as it is drawn in every frame. */
void ui_draw_scrolled(ui *ui, const char *name, box view, ui_content *content, const void *context);

/* Draws a panel that is as wide as `room`, and no taller than its content. `align` is 0 for the top
 * of the room and 1 for its bottom. Returns the panel's place, which is empty if not even a row
 * fits. */
box ui_draw_sheet(ui *ui, const char *name, box room, double align, ui_content *content,
                  const void *context);

/* A panel in the middle of the window, which keeps clicks from everything under it. */
typedef struct ui_dialog {
    const char *name;            /* As for ui_draw_scrolled. The title serves if it is NULL. */
    const char *title;           /* It may be NULL. */
    double width;                /* It is narrower in a narrow window. */
    double least_height;         /* Keeps the panel still while its content changes. */
    double most_height;          /* It is 0 for as much as the window has. */
    ui_content *header, *footer; /* These do not scroll. Either may be NULL. */
    ui_content *body;
    const void *context;
} ui_dialog;

void ui_draw_dialog(ui *ui, const ui_dialog *dialog);

#endif
