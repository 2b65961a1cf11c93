/* display.h: somewhere to draw: a window, or its headless twin. */
#ifndef SCREE_DISPLAY_H
#define SCREE_DISPLAY_H

#include "app/platform/desktop.h"
#include "app/platform/offscreen.h"
#include "render/target.h"

/* Zeroed, it is closed. */
typedef struct display {
    desktop *desktop; /* It is NULL when the display is headless. */
    offscreen *offscreen;
    render_target target;
} display;

/* A headless display takes only its size from `def`. */
scree_status display_open(display *display, const desktop_def *def, bool headless);
void display_close(display *display);

static inline bool display_is_open(const display *display) {
    return display->desktop || display->offscreen;
}

/* Binds its framebuffer and returns its size, which is empty while a window is minimised. */
rect display_bind(const display *display);

/* Gives the function that finds the OpenGL functions of its context. */
GLADloadfunc display_gl_loader(const display *display);

/* Shows what has been drawn, if there is a window to show it in. */
void display_present(const display *display);

#endif
