/* input.h: routes the platform's raw events to the screens.
 *
 * A pointer that lands on a button works that button. Every other event is offered to the screens
 * as it is. The focus comes after the top screen, and if nothing takes the event, the bindings turn
 * it into a message for them. */
#ifndef SCREE_INPUT_H
#define SCREE_INPUT_H

#include "app/session/input/navigation.h"

/* Zero-initialise. */
typedef struct input {
    /* What each key asked for when it went down, so that its release ends the same thing. */
    action held_by_key[KEY_CODES];
    struct {
        bool holds_button;
        ui_button button;
        /* A press in a scroller may be a tap, or the start of a drag that scrolls or slides. */
        enum { GRIP_PLAIN, GRIP_UNDECIDED, GRIP_SCROLLS } grip;
        vec position; /* Where it was pressed, or where it last scrolled to. */
    } pointers[INPUT_MOST_POINTERS];
    action held_by_pad[INPUT_MOST_PADS][PAD_BUTTONS];
    navigation navigation;
} input;

/* Where a button other than a pedal is being pressed, or else a pixel outside the window. */
vec input_pressed_place(const input *input);

/* `ui` lists the buttons of the last frame. `editing` says whether the tools' keys apply. */
void input_route(input *input, const input_event *event, ui *ui, bool editing,
                 screen_stack *screens);

#endif
