#include "app/platform/platform.h"

#include "base/os/clock.h"
#include "base/os/signals.h"

static scree_status run_frames(const program *program, void *state, display *display) {
    TRY(program->init(state, display));
    for (next_frame next = {0}; !next.never;) {
        clock_sleep_until(next.due_at);
        if (display->desktop) {
            desktop_poll(display->desktop, program->event, state);
        }
        next = (next_frame){0};
        TRY(program->frame(state, &next));
    }
    return status_ok();
}

scree_status platform_run(const program *program, void *state) {
    signals_catch_stop();
    display display = {0};
    const scree_status ran = run_frames(program, state, &display);
    const scree_status shut_down = program->shutdown(state);
    display_close(&display);
    return ran.code ? ran : shut_down;
}
