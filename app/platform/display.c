#include "app/platform/display.h"

scree_status display_open(display *display, const options *options, bool headless) {
    if (headless) {
        TRY(offscreen_open(OFFSCREEN_GL, &display->offscreen));
        return target_create(options->width, options->height, &display->target);
    }
    const bool bench = options->mode == MODE_BENCH;
    const desktop_def def = {.title = "Scree",
                             .width = options->width,
                             .height = options->height,
                             .scale_to_monitor = !options->exact_size && !bench,
                             .vsync = !options->fps && !bench};
    return desktop_open(&def, &display->desktop);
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
