#include "app/platform/display.h"

#include "app/platform/web/webgl.h"

scree_status display_open(display *display, const desktop_def *def, bool headless) {
    return headless || !desktop_available()
               ? status_fail(SCREE_GL_ERROR, "the web's build can draw only in a browser; under "
                                             "Node it runs subcommands, and scripts that are "
                                             "--headless and take no pictures")
               : desktop_open(def, &display->desktop);
}

void display_close(display *closed) {
    desktop_close(closed->desktop);
    *closed = (display){0};
}

rect display_bind(const display *display) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return desktop_size(display->desktop);
}

GLADloadfunc display_gl_loader(const display *display) {
    (void)display;
    return webgl_find_function;
}

void display_present(const display *display) {
    desktop_present(display->desktop);
}
