/* The window is the page's canvas. The page chooses its size, and has its own icon. */
#include "app/platform/desktop.h"

#include "app/platform/web/browser.h"
#include "app/platform/web/events.h"
#include "app/platform/web/webgl.h"

#include <stdlib.h>

/* The browser paces the frames, so the program's own limit only has to stay out of the way. */
enum { ABOVE_ANY_HERTZ = 1000 };

struct desktop {
    GladGLContext functions;
    key_layout layout;
};

bool desktop_available(void) {
    return browser_exists();
}

scree_status desktop_open(const desktop_def *def, desktop **made) {
    desktop *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    const scree_status status = webgl_open(&fresh->functions);
    if (status.code) {
        free(fresh);
        return status;
    }
    browser_set_title(def->title);
    *made = fresh;
    return status;
}

void desktop_close(desktop *desktop) {
    free(desktop);
}

void desktop_poll(desktop *desktop, input_handler *handler, void *context) {
    char *events = browser_take_events();
    events_send(events, &desktop->layout, handler, context);
    free(events);
}

key_layout desktop_key_layout(const desktop *desktop) {
    return desktop->layout;
}

rect desktop_size(const desktop *desktop) {
    (void)desktop;
    return (rect){0, 0, browser_width(), browser_height()};
}

double desktop_refresh_hertz(void) {
    return ABOVE_ANY_HERTZ;
}

void desktop_present(desktop *desktop) {
    (void)desktop;
    browser_present();
}

void desktop_toggle_full_screen(desktop *desktop) {
    (void)desktop;
    browser_toggle_full_screen();
}

void desktop_set_title(desktop *desktop, const char *title) {
    (void)desktop;
    browser_set_title(title);
}

/* A page may not read the clipboard. What the player pastes comes as typed characters instead. */
const char *desktop_clipboard(const desktop *desktop) {
    (void)desktop;
    return "";
}

void desktop_set_clipboard(desktop *desktop, const char *text) {
    (void)desktop;
    browser_set_clipboard(text);
}

void desktop_set_icon(desktop *desktop, const picture *icon) {
    (void)desktop, (void)icon;
}
