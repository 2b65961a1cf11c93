#include "app/play.h"

#include "app/input.h"
#include "app/loop.h"

/* The help has done its job once the player has driven this far from the start. */
#define HELP_DISTANCE 2500.0

static scree_status play_frames(session *session, loop *loop) {
    input input = {.session = session};
    bool help_is_automatic = true;
    while (loop_running(session)) {
        desktop_poll(session->display.desktop, input_handle, &input);
        input_update(&input);
        TRY(loop_advance(loop, UINT64_MAX));
        const stage *stage = session->stage;
        if (help_is_automatic && stage->game->has_spawn &&
            vec_distance(stage->scene.figure.chassis.position, stage->game->spawn.position) >
                HELP_DISTANCE) {
            session->hud.help = help_is_automatic = false;
        }
        TRY(loop_present(loop));
    }
    return status_ok();
}

scree_status play_run(session *session) {
    session->hud.visible = session->hud.help = true;
    loop loop;
    scree_status status = loop_start(&loop, session);
    status = status.code ? status : session_start_recording(session);
    status = status.code ? status : play_frames(session, &loop);
    loop_stop(&loop);
    return status;
}
