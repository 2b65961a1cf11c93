/* ui.h: panels, text and buttons, laid out in units that scale with the window; y runs down.
 *
 * Drawing a button also lists it, and the mouse is tested against the last frame's list. So a click
 * is never lost, however short it is or slow the frame. */
#ifndef SCREE_UI_H
#define SCREE_UI_H

#include "app/ui/message.h"
#include "base/os/worker.h"
#include "render/sprites/font.h"

enum { UI_MAX_BUTTONS = 160, UI_CAPTION_SIZE = 40 };

typedef enum ui_style { UI_SMALL, UI_BODY, UI_BOLD, UI_LARGE } ui_style;

#define UI_MARGIN 12.0
#define UI_INK colour_hex(0xfff4e6, 1)
#define UI_FAINT colour_hex(0xcdbfdc, 1)
#define UI_ACCENT colour_hex(0xffa04a, 1)
#define UI_DARK colour_hex(0x17112b, 1)
#define UI_PANEL colour_hex(0x17112b, 0.66F)

/* A slider sets a number to a multiple of `step` within a range. */
typedef struct ui_range {
    int value; /* The index of that number among a command's values. Any other message has one
                  amount. */
    double least, most, step;
    bool logarithmic;
} ui_range;

/* When a button sends its message. */
typedef enum ui_timing { UI_ON_PRESS, UI_WHILE_DRAGGED, UI_ON_RELEASE } ui_timing;

typedef struct ui_button {
    box place; /* Pixels. */
    char caption[UI_CAPTION_SIZE];
    ui_message message;
    ui_timing timing;
    ui_range range; /* A slider's. Its step is 0 for any other button. */
    box shown;      /* The part of the world that a map shows. */
} ui_button;

/* A font for another scale, which another thread rasterises. */
typedef struct ui_font_job {
    worker worker;
    double scale;
    font *made;
} ui_font_job;

/* Zero-initialise. It must not move. */
typedef struct ui {
    font *font;
    ui_font_job next_font;
    batch *batch;
    double scale;         /* Pixels per unit. */
    double width, height; /* Units. */
    vec pointer;          /* Pixels. The button under it is highlighted. */
    key_layout layout;    /* The keys are named as they are on it. */
    bool compact; /* The layout needs less room than the HUD does, so a small window shrinks it
                     less. */
    ui_button buttons[UI_MAX_BUTTONS];
    int button_count;
} ui;

/* Makes the font fit a framebuffer of this size, and forgets the buttons. Call outside a batch. In
 * a hurry, the old font and its scale are kept until the new one is ready. */
scree_status ui_prepare(ui *ui, batch *batch, int width, int height, bool hurried);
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

/* Keeps clicks on a place from reaching whatever lies under it. */
void ui_block(ui *ui, box place);

/* Draws a label, with its shortcut beside it unless `key` is NULL. */
void ui_draw_button(ui *ui, box place, const char *label, const char *key, ui_message message,
                    bool lit);
double ui_button_width(const ui *ui, const char *label, const char *key);

/* Draws a button with nothing on it, for a caller that draws its face. */
void ui_draw_blank_button(ui *ui, box place, const char *caption, ui_message message, bool lit);

/* These take the label and the shortcut from the table of actions. */
void ui_draw_action(ui *ui, box place, action action, bool lit);
double ui_action_width(const ui *ui, action action);

/* `format` shows the slider's value, which is taken from the message. */
void ui_draw_slider(ui *ui, box place, const char *label, const char *format, ui_message message,
                    ui_range range);

/* Lists a place on which the part of the world `shown` is drawn. Dragging there moves the view. */
void ui_add_map(ui *ui, box place, box shown);

/* Lists a picture. A click there asks to toggle the colour under it. */
void ui_add_picture(ui *ui, box place);

/* Finds the topmost button under a pixel, or returns NULL. */
const ui_button *ui_button_at(const ui *ui, vec pixel);

/* What a button asks for when the pointer is at a pixel. */
ui_message ui_button_message(const ui_button *button, vec pixel);

#endif
