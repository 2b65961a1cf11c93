/* input.h: turns the window's events into commands and actions. */
#ifndef SCREE_INPUT_H
#define SCREE_INPUT_H

#include "app/save/save_manager.h"

/* Set `session` and `keeper` and leave the rest zero. */
typedef struct input {
    session *session;
    save_manager *save_manager;
    int holds[HELD_ACTIONS]; /* How many keys and buttons hold each. */
    ui_button pressed;       /* The button on the screen that the mouse holds, if any. */
    bool dragging, panning;
    vec dragged_to; /* In the world. */
} input;

/* A desktop_handler. */
void input_handle(void *input, const desktop_event *event);

/* Call once a frame: the gamepad, and the camera moving under a held pointer, send no events. */
void input_update(input *input, double seconds);

#endif
