/* navigation.h: works the controls of a screen that has the focus, by keys and gamepads.
 *
 * The arrows, Tab, the D-pad and the left stick move the focus, or a slider that has it. Enter and
 * A press the button. B goes back, as Escape does. A text field takes every key that can type. */
#ifndef SCREE_NAVIGATION_H
#define SCREE_NAVIGATION_H

#include "app/platform/desktop.h"
#include "app/session/screens/screens.h"

/* Zero-initialise. */
typedef struct navigation {
    desktop *desktop;  /* It is borrowed for its clipboard, and may be NULL. */
    int repeating_key; /* Only a key that went down on the panel repeats there. */
    pad_button stick_ways[INPUT_MOST_PADS]; /* The way that each left stick is pushed. */
    pad_button held_way;
    double repeats_at; /* When that moves the focus again, or 0 if it has only just been pressed. */
} navigation;

/* Call with every event, before any screen has it. It turns a stick's push into a press of the
 * D-pad, and returns any other event as it is. */
input_event navigation_follow_pads(navigation *navigation, const input_event *event);

/* Returns whether it took the event. It takes no release, and none unless a screen has the
 * focus. */
bool navigation_handle(navigation *navigation, const input_event *event, ui *ui,
                       screen_stack *screens);

/* Call every frame. A gamepad has no repeats of its own. */
void navigation_repeat(navigation *navigation, double now, ui *ui, screen_stack *screens);

#endif
