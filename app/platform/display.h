/* display.h: somewhere to draw: a window, or its headless twin. */
#ifndef SCREE_DISPLAY_H
#define SCREE_DISPLAY_H

#include "app/cli/options.h"
#include "app/platform/desktop.h"
#include "app/platform/offscreen.h"
#include "render/target.h"

/* Zeroed, it is closed. */
typedef struct display {
    desktop *desktop; /* NULL when headless. */
    offscreen *offscreen;
    render_target target;
} display;

scree_status display_open(display *display, const options *options, bool headless);
void display_close(display *display);

static inline bool display_is_open(const display *display) {
    return display->desktop || display->offscreen;
}

/* Binds its framebuffer and returns its size, which is empty while a window is minimised. */
rect display_bind(const display *display);

#endif
