/* platform.h: the seam between the program and the system that runs it.
 *
 * The platform owns the only loop. A program is four callbacks, none of which waits for time to
 * pass, so a system that keeps the loop to itself, as a browser does, can run it too. */
#ifndef SCREE_PLATFORM_H
#define SCREE_PLATFORM_H

#include "app/platform/display.h"

/* A frame's answer to the platform. It starts as all zeros, which asks for the next frame at
 * once. */
typedef struct next_frame {
    bool never;    /* The program has finished. */
    double due_at; /* A time of clock_seconds. */
} next_frame;

typedef struct program {
    /* `display` is closed at first. It may be opened at any time, and stays until after
     * shutdown. */
    scree_status (*init)(void *state, display *display);
    scree_status (*frame)(void *state, next_frame *next);
    /* Is called between frames, once for each event. */
    input_handler *event;
    /* Is always called, however far init got. */
    scree_status (*shutdown)(void *state);
} program;

/* Runs the program until it finishes or fails, and returns its first failure. */
scree_status platform_run(const program *program, void *state);

#endif
