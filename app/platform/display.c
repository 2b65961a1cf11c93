#include "app/platform/display.h"

#include <GLFW/glfw3.h>

scree_status display_open(display *display, const desktop_def *def, bool headless) {
    if (!headless) {
        return desktop_open(def, &display->desktop);
    }
    TRY(offscreen_open(OFFSCREEN_GL, &display->offscreen));
    return target_create(def->width, def->height, &display->target);
}

void display_close(display *closed) {
    target_release(&closed->target);
    offscreen_close(closed->offscreen);
    desktop_close(closed->desktop);
    *closed = (display){0};
}

rect display_bind(const display *display) {
    glBindFramebuffer(GL_FRAMEBUFFER, display->target.framebuffer);
    return display->desktop ? desktop_size(display->desktop)
                            : (rect){0, 0, display->target.width, display->target.height};
}

GLADloadfunc display_gl_loader(const display *display) {
    return display->desktop ? glfwGetProcAddress : offscreen_gl_loader();
}

void display_present(const display *display) {
    if (display->desktop) {
        desktop_present(display->desktop);
    }
}
