/* The loop looks as it does on a desktop, because Asyncify lets browser_wait return to the browser
 * and come back. */
#include "app/platform/platform.h"

#include "app/platform/web/browser.h"
#include "base/os/clock.h"
#include "base/os/web/fibers.h"

/* Jobs get turns as long as a frame's work, within these limits, so that a slow device does not
 * starve them. */
#define SHORTEST_TURN_SECONDS 0.004
#define LONGEST_TURN_SECONDS 0.016
/* A frame that the browser offers this much too early is still taken. */
#define EARLY_SECONDS 0.004

static void wait_for_frame(const program *program, void *state, desktop *desktop, double due_at,
                           double turn_seconds) {
    for (;;) {
        const browser_turn turn = browser_wait(fibers_are_busy(), due_at == 0);
        if (turn == TURN_SPARE_TIME) {
            fibers_run_until(clock_seconds() + turn_seconds);
            continue;
        }
        desktop_poll(desktop, program->event, state);
        if (turn == TURN_FRAME && clock_seconds() >= due_at - EARLY_SECONDS) {
            return;
        }
    }
}

static scree_status run_frames(const program *program, void *state, display *display) {
    TRY(program->init(state, display));
    double frame_seconds = 0;
    for (next_frame next = {0}; !next.never;) {
        if (display->desktop) {
            wait_for_frame(program, state, display->desktop, next.due_at,
                           clamp(frame_seconds, SHORTEST_TURN_SECONDS, LONGEST_TURN_SECONDS));
        }
        next = (next_frame){0};
        const double began_at = clock_seconds();
        const scree_status status = program->frame(state, &next);
        frame_seconds = clock_seconds() - began_at;
        /* The context can be lost in the middle of a frame, before the event that says so. */
        if (status.code &&
            !(status.code == SCREE_GL_ERROR && display->desktop && browser_has_lost_context())) {
            return status;
        }
    }
    return status_ok();
}

scree_status platform_run(const program *program, void *state) {
    display display = {0};
    const scree_status ran = run_frames(program, state, &display);
    const scree_status shut_down = program->shutdown(state);
    display_close(&display);
    return ran.code ? ran : shut_down;
}
