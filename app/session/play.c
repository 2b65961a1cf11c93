#include "app/session/play.h"

#include "app/session/input.h"
#include "app/session/loop.h"
#include "app/session/new_world_job.h"

#include <stdio.h>

/* The help has done its job once the player has driven this far from the start. */
#define HELP_DISTANCE 2500.0
enum { TITLE_SIZE = 256 };

/* Names the world, with a star while it has unsaved edits. */
static void update_title(const keeper *keeper, char shown[TITLE_SIZE]) {
    const char *path = *keeper->save_path ? keeper->save_path : keeper->opened_from;
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "%s%.200s%sScree", keeper_has_unsaved_edits(keeper) ? "*" : "",
             file_name_of(path), *path ? " - " : "");
    if (strcmp(title, shown) != 0) {
        memcpy(shown, title, sizeof title);
        desktop_set_title(keeper->session->display.desktop, title);
    }
}

static scree_status play_frames(session *session, loop *loop, keeper *keeper,
                                previewer *previewer) {
    input input = {.session = session, .keeper = keeper};
    char title[TITLE_SIZE] = "";
    bool help_is_automatic = true;
    while (loop_running(session)) {
        desktop_poll(session->display.desktop, input_handle, &input);
        input_update(&input, loop->pacer.owed_ticks * TICK_SECONDS);
        TRY(loop_advance(loop, UINT64_MAX));
        const stage *stage = session->stage;
        if (help_is_automatic && stage->game->has_spawn &&
            vec_distance(stage->scene.figure.chassis.position, stage->game->spawn.position) >
                HELP_DISTANCE) {
            session->hud.help = help_is_automatic = false;
        }
        previewer_update(previewer, keeper);
        keeper_update(keeper, loop->pacer.last);
        update_title(keeper, title);
        TRY(loop_present(loop));
    }
    return status_ok();
}

scree_status play_run(session *session) {
    session->hud.visible = session->hud.help = true;
    loop loop;
    scree_status status = loop_start(&loop, session);
    status = status.code ? status : session_start_recording(session);
    if (!status.code) {
        keeper keeper;
        keeper_start(&keeper, session);
        previewer previewer = {0};
        const scree_status played = play_frames(session, &loop, &keeper, &previewer);
        const scree_status kept = keeper_stop(&keeper);
        previewer_release(&previewer, &session->hud.workshop);
        status = played.code ? played : kept;
    }
    loop_stop(&loop);
    return status;
}
