/* focus.h: chooses the control that the keyboard and the gamepad work.
 *
 * A panel only draws its buttons. The focus moves among those that the last frame listed, by where
 * they lie, and finds its button again in each frame by what that asks for. */
#ifndef SCREE_FOCUS_H
#define SCREE_FOCUS_H

#include "app/ui/ui.h"

/* Zeroed, it goes to the button that ui_prefer_focus marked, or else to the first. */
typedef struct focus {
    bool is_placed;
    bool has_moved;    /* Its button has yet to be scrolled into sight. */
    uint64_t identity; /* If no button has this, the one nearest to `centre` takes over. */
    vec centre;        /* Pixels. */
    text_field *field; /* The field that it is on, or NULL. */
    int first_button;  /* Where its panel's buttons begin in the list. */
    bool is_listed;    /* The list is the one that its panel, as it is now, was drawn into. */
} focus;

/* Draw the panel between these two. The second draws a ring round the button that has the focus. */
void focus_begin_panel(focus *focus, ui *ui);
void focus_end_panel(focus *focus, ui *ui);

/* Returns NULL if the panel has no buttons, or has not been drawn yet. */
ui_button *focus_button(const focus *focus, ui *ui);

/* Goes to a button that has been clicked. It leaves the one that accepts the panel only for a
 * text field, so that Enter still accepts after a choice with the mouse. */
void focus_follow_click(focus *focus, ui *ui, const ui_button *button);

/* Goes to the nearest button that lies that way, where y runs down. Up and down wrap round. */
void focus_move(focus *focus, ui *ui, vec direction);

/* Goes to the next button in the order of drawing if `step` is 1, or the one before if it is -1. */
void focus_step(focus *focus, ui *ui, int step);

#endif
