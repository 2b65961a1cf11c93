/* ui.h: panels, text and buttons, laid out in units that scale with the window; y runs down.
 *
 * Drawing a button also lists it, and the mouse is tested against the last frame's list. So a click
 * is never lost, however short it is or slow the frame. */
#ifndef SCREE_UI_H
#define SCREE_UI_H

#include "app/game/command.h"
#include "app/ui/action.h"
#include "render/sprites/font.h"

enum { UI_MAX_BUTTONS = 160 };

typedef enum ui_style { UI_SMALL, UI_BODY, UI_BOLD, UI_LARGE } ui_style;

#define UI_MARGIN 12.0
#define UI_INK colour_hex(0xfff4e6, 1)
#define UI_FAINT colour_hex(0xcdbfdc, 1)
#define UI_ACCENT colour_hex(0xffa04a, 1)
#define UI_DARK colour_hex(0x17112b, 1)
#define UI_PANEL colour_hex(0x17112b, 0.66F)

/* What a slider sets: one of its command's values, to a multiple of `step` within a range. */
typedef struct ui_range {
    int value;
    double least, most, step;
    bool logarithmic;
} ui_range;

/* A command with no verb is for a panel and not the game. Its third value says which. */
enum { UI_WORKSHOP, UI_LEGEND };

typedef struct ui_button {
    box place;
    action action;
    command command; /* For ACTION_COMMAND and ACTION_SLIDE. */
    ui_range range;  /* For ACTION_SLIDE. */
} ui_button;

/* Zero-initialise. */
typedef struct ui {
    font *font;
    batch *batch;
    double scale;         /* Pixels per unit. */
    double width, height; /* Units. */
    vec pointer;          /* Pixels; for highlighting. */
    ui_button buttons[UI_MAX_BUTTONS];
    int button_count;
} ui;

/* Makes the font fit a framebuffer of this size, and forgets the buttons. Call outside a batch. */
scree_status ui_prepare(ui *ui, batch *batch, int width, int height);
void ui_release(ui *ui);

static inline box ui_box(double x, double y, double width, double height) {
    return (box){x, y, x + width, y + height};
}

box ui_to_pixels(const ui *ui, box place);

void ui_panel(ui *ui, box place, colour tint);
void ui_fill(ui *ui, box place, colour tint);

/* `at` is level with the middle of the capitals. `align` is 0 for its left end, 0.5 for its middle
 * and 1 for its right end. Returns the width. */
double ui_text(ui *ui, ui_style style, const char *text, vec at, double align, colour tint);
double ui_text_width(const ui *ui, ui_style style, const char *text);

/* Lists a place that takes clicks, without drawing it. */
void ui_claim(ui *ui, box place, action action);

/* A label with its shortcut beside it, if `key` is not NULL. */
void ui_draw_button(ui *ui, box place, const char *label, const char *key, action action, bool lit);
double ui_button_width(const ui *ui, const char *label, const char *key);

/* Controls on a panel. `format` shows the slider's value, which it takes from the command. */
void ui_draw_command(ui *ui, box place, const char *label, const char *key, command command,
                     bool lit);
void ui_draw_slider(ui *ui, box place, const char *label, const char *format, command command,
                    ui_range range);

/* A slider's command, with the value that lies under a pixel. */
command ui_slide(const ui_button *slider, vec pixel);

/* The topmost button under a pixel, or NULL. */
const ui_button *ui_button_at(const ui *ui, vec pixel);

#endif
