/* ui.h: panels, text and buttons, laid out in units that scale with the window; y runs down.
 *
 * Drawing a button also lists it, and the mouse is tested against the last frame's list. So a click
 * is never lost, however short it is or slow the frame.
 *
 * A window is at least 640 by 360 units or 360 by 640, and every panel must fit both. Nothing that
 * is pressed may be smaller either way than ui_row_height. layout.h helps with all of that. */
#ifndef SCREE_UI_H
#define SCREE_UI_H

#include "app/ui/keymap.h"
#include "app/ui/message.h"
#include "base/os/worker.h"
#include "render/sprites/font.h"

enum { UI_MAX_BUTTONS = 256, UI_MAX_PANELS = 96, UI_MAX_SCROLLERS = 8, UI_CAPTION_SIZE = 40 };

typedef enum ui_style { UI_SMALL, UI_BODY, UI_BOLD, UI_LARGE } ui_style;

#define UI_MARGIN 12.0
#define UI_INK colour_hex(0xfff4e6, 1)
#define UI_FAINT colour_hex(0xcdbfdc, 1)
#define UI_ACCENT colour_hex(0xffa04a, 1)
#define UI_TROUBLE colour_hex(0xff8f9c, 1) /* The text of an error. */
#define UI_DARK colour_hex(0x17112b, 1)
#define UI_PANEL colour_hex(0x17112b, 0.66F)

/* A slider sets a number to a multiple of `step` within a range. */
typedef struct ui_range {
    /* The index of that number among a command's values. Any other message has one amount. */
    int value;
    double least, most, step;
    bool logarithmic;
} ui_range;

/* When a button sends its message. */
typedef enum ui_timing { UI_ON_PRESS, UI_WHILE_DRAGGED, UI_ON_RELEASE } ui_timing;

/* A part of the window whose content is too tall for it. Its lengths are in pixels. */
typedef struct ui_scroller {
    const char *name; /* It is NULL while the scroller is free. */
    box view;
    double offset, most; /* How far the content has moved up, and how far it can. */
    bool is_drawn;       /* It was drawn in the last frame. */
} ui_scroller;

typedef struct text_field text_field;

typedef struct ui_button {
    box place;             /* Pixels. */
    ui_scroller *scroller; /* The one that it lies in, perhaps out of view, or NULL. */
    char caption[UI_CAPTION_SIZE];
    ui_message message;
    ui_timing timing;
    ui_range range;    /* A slider's. Its step is 0 for any other button. */
    box shown;         /* The part of the world that a map shows. */
    text_field *field; /* The text that it edits, or NULL. */
    bool is_preferred; /* The focus starts here. */
} ui_button;

/* A font for another scale, which another thread rasterises. */
typedef struct ui_font_job {
    worker worker;
    double scale;
    font *made;
} ui_font_job;

/* What the player and the screen ask of the interface. Zeroed, it suits a mouse. */
typedef struct ui_sizing {
    double size;    /* Multiplies the scale, as far as the window allows. 0 stands for 1. */
    double density; /* A browser's pixels for one CSS pixel. 0 stands for 1. */
    bool for_touch; /* Every button is at least 44 CSS pixels each way. */
} ui_sizing;

typedef enum ui_mark { UI_MARK_PANEL, UI_MARK_TEXT, UI_MARK_CUT_LABEL, UI_MARK_BUTTON } ui_mark;

/* Is told of each thing that is drawn, and its place in pixels, so that tests can check a
 * layout. */
typedef void ui_observer(void *context, ui_mark mark, box place, const char *text);

/* Zero-initialise. It must not move. */
typedef struct ui {
    font *font;
    ui_font_job next_font;
    batch *batch;
    double scale;         /* Pixels per unit. */
    double width, height; /* Units. */
    vec pointer;          /* Pixels. The button under it is highlighted. */
    keymap keys;          /* The keys are named as they are in it. */
    ui_sizing sizing;
    bool measuring; /* Nothing is drawn or listed. */
    ui_scroller scrollers[UI_MAX_SCROLLERS];
    ui_scroller *scroller; /* The one that is being drawn into, or NULL. */
    ui_observer *observer; /* It may be NULL. */
    void *observer_context;
    box panels[UI_MAX_PANELS]; /* What this frame has covered so far. */
    int panel_count;
    ui_button buttons[UI_MAX_BUTTONS];
    int button_count;
    const text_field *typing_in; /* The field that shows its cursor, or NULL. */
} ui;

/* Makes the font fit a framebuffer of this size, and forgets the buttons. Call outside a batch. In
 * a hurry, the old font and its scale are kept until the new one is ready. */
scree_status ui_prepare(ui *ui, batch *batch, int width, int height, bool hurried);
void ui_release(ui *ui);

static inline box ui_box(double x, double y, double width, double height) {
    return (box){x, y, x + width, y + height};
}

box ui_to_pixels(const ui *ui, box place);

/* The height of a button, and the least width of one. */
double ui_row_height(const ui *ui);

/* Cuts drawing to what `measuring` and `scroller` allow. Call it after changing either. */
void ui_clip(ui *ui);

void ui_panel(ui *ui, box place, colour tint);
void ui_fill(ui *ui, box place, colour tint);

/* `at` is level with the middle of the capitals. `align` is 0 for its left end, 0.5 for its middle
 * and 1 for its right end. Returns the width. */
double ui_text(ui *ui, ui_style style, const char *text, vec at, double align, colour tint);
double ui_text_width(const ui *ui, ui_style style, const char *text);

/* As ui_text, for words that a user chose: what is wider than `width` loses its end to "...". */
double ui_text_within(ui *ui, ui_style style, const char *text, vec at, double align, double width,
                      colour tint);

/* Lists a button without drawing it. */
void ui_add_button(ui *ui, box place, const char *caption, ui_button button);

/* Makes the focus start on the button that was drawn last. */
void ui_prefer_focus(ui *ui);

/* Returns false for a button that has scrolled out of sight. */
bool ui_button_is_shown(const ui_button *button);

/* Changes a slider's message by one press of a key. `way` is 1 or -1. */
void ui_nudge_slider(ui_button *slider, int way);

/* Keeps clicks on a place from reaching whatever lies under it. */
void ui_block(ui *ui, box place);

/* Draws a label, with its shortcut beside it unless `key` is NULL or there is no room for it. */
void ui_draw_button(ui *ui, box place, const char *label, const char *key, ui_message message,
                    bool lit);
double ui_button_width(const ui *ui, const char *label, const char *key);

/* Draws a button with nothing on it, for a caller that draws its face. */
void ui_draw_blank_button(ui *ui, box place, const char *caption, ui_message message, bool lit);

/* These take the label and the shortcut from the table of actions. */
void ui_draw_action(ui *ui, box place, action action, bool lit);
double ui_action_width(const ui *ui, action action);

/* Draws the button that leaves a panel, under a label such as "Cancel". */
void ui_draw_back(ui *ui, box place, const char *label);

/* `format` shows the slider's value, which is taken from the message. */
void ui_draw_slider(ui *ui, box place, const char *label, const char *format, ui_message message,
                    ui_range range);

/* Lists a place on which the part of the world `shown` is drawn. Dragging there moves the view. */
void ui_add_map(ui *ui, box place, box shown);

/* Lists a picture. A click there asks to toggle the colour under it. */
void ui_add_picture(ui *ui, box place);

/* Finds the topmost button under a pixel, or returns NULL. */
const ui_button *ui_button_at(const ui *ui, vec pixel);

/* Scrolls a button into view, from the next frame on. Call it once a frame at most. */
void ui_reveal(const ui_button *button);

/* What a button asks for when the pointer is at a pixel. */
ui_message ui_button_message(const ui_button *button, vec pixel);

#endif
