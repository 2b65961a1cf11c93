/* desktop.h: the window, its OpenGL context and its input, through GLFW. */
#ifndef SCREE_DESKTOP_H
#define SCREE_DESKTOP_H

#include "app/platform/input_event.h"
#include "base/geometry.h"
#include "base/picture.h"
#include "base/status.h"

typedef struct desktop desktop;

typedef struct desktop_def {
    const char *title;
    int width, height;
    bool scale_to_monitor; /* The window grows on a monitor of high density. */
    bool vsync;
} desktop_def;

/* Whether there is a display to open a window on. */
bool desktop_available(void);

/* Makes the context current and loads its functions. */
scree_status desktop_open(const desktop_def *def, desktop **made);
void desktop_close(desktop *desktop);

/* Sends the events that have come since the last poll. With vsync on Wayland it first waits, but
 * never for long, until the compositor wants a frame. */
void desktop_poll(desktop *desktop, input_handler *handler, void *context);

/* The layout that was in use when the window last had the focus. */
key_layout desktop_key_layout(const desktop *desktop);

/* The size of the framebuffer, which is empty while the window is minimised or otherwise not
 * shown. */
rect desktop_size(const desktop *desktop);

/* The rate of the fastest monitor. */
double desktop_refresh_hertz(void);
void desktop_present(desktop *desktop);
void desktop_toggle_full_screen(desktop *desktop);
void desktop_set_title(desktop *desktop, const char *title);

/* The text is valid until the next of these calls. It is empty if the clipboard holds none. */
const char *desktop_clipboard(const desktop *desktop);
void desktop_set_clipboard(desktop *desktop, const char *text);

/* Wayland ignores this, and takes the icon that was installed with scree.desktop. */
void desktop_set_icon(desktop *desktop, const picture *icon);

/* Where window and framebuffer differ in size, as on Wayland and macOS, GLFW's cursor is in the
 * window's units. */
static inline vec desktop_cursor_to_pixels(vec cursor, rect window, rect framebuffer) {
    return (vec){cursor.x * framebuffer.x1 / max_int(window.x1, 1),
                 cursor.y * framebuffer.y1 / max_int(window.y1, 1)};
}

#endif
