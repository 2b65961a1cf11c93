/* desktop.h: the window, its OpenGL context and its input, through GLFW. */
#ifndef SCREE_DESKTOP_H
#define SCREE_DESKTOP_H

#include "app/platform/bindings.h"
#include "base/geometry.h"
#include "base/status.h"

typedef struct desktop desktop;

typedef enum desktop_event_kind {
    DESKTOP_ACTION,  /* A key or gamepad button went down or up. */
    DESKTOP_POINTER, /* It moved. */
    DESKTOP_TOOL,    /* The left button went down or up. */
    DESKTOP_PAN,     /* The right or middle one did. */
    DESKTOP_SCROLL,
    DESKTOP_DROP,
} desktop_event_kind;

/* Losing the focus sends the release of everything that was held. */
typedef struct desktop_event {
    desktop_event_kind kind;
    action action;
    bool down;
    vec pointer; /* Framebuffer pixels from the top-left corner, at any content scale. */
    double scroll;
    const char *path;
} desktop_event;

typedef void desktop_handler(void *context, const desktop_event *event);

typedef struct desktop_def {
    const char *title;
    int width, height;
    bool scale_to_monitor; /* Otherwise the size is in pixels exactly. */
    bool vsync;
} desktop_def;

/* Whether there is a display to open a window on. */
bool desktop_available(void);

/* Makes the context current and loads its functions. */
scree_status desktop_open(const desktop_def *def, desktop **made);
void desktop_close(desktop *desktop);

/* Sends the events since the last poll. Closing the window is an ACTION_QUIT. */
void desktop_poll(desktop *desktop, desktop_handler *handler, void *context);

/* The gamepads' analogue controls, as of the last poll. */
const gamepad *desktop_gamepads(const desktop *desktop);

/* The framebuffer's; empty while minimised. */
rect desktop_size(const desktop *desktop);

double desktop_refresh_hertz(void);
void desktop_present(desktop *desktop);
void desktop_toggle_full_screen(desktop *desktop);
void desktop_set_title(desktop *desktop, const char *title);

/* Where window and framebuffer differ in size, as on Wayland and macOS, GLFW's cursor is in the
 * window's units. */
static inline vec desktop_cursor_to_pixels(vec cursor, rect window, rect framebuffer) {
    return (vec){cursor.x * framebuffer.x1 / max_int(window.x1, 1),
                 cursor.y * framebuffer.y1 / max_int(window.y1, 1)};
}

#endif
