#include "app/session/play.h"

#include "app/session/input.h"
#include "app/session/loop.h"
#include "app/session/new_world_job.h"

#include <stdio.h>

/* The help has done its job once the player has driven this far from the start. */
#define HELP_DISTANCE 2500.0
enum { TITLE_SIZE = 256 };

/* Names the world, with a star while it has unsaved edits. */
static void update_title(const save_manager *save_manager, char shown[TITLE_SIZE]) {
    const char *path =
        *save_manager->save_path ? save_manager->save_path : save_manager->opened_from;
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "%s%.200s%sScree",
             save_manager_has_unsaved_edits(save_manager) ? "*" : "", file_name_of(path),
             *path ? " - " : "");
    if (strcmp(title, shown) != 0) {
        memcpy(shown, title, sizeof title);
        desktop_set_title(save_manager->session->display.desktop, title);
    }
}

static scree_status play_frames(session *session, loop *loop, save_manager *save_manager,
                                new_world_job *new_world_job) {
    input input = {.session = session, .save_manager = save_manager};
    char title[TITLE_SIZE] = "";
    bool help_is_automatic = true;
    while (loop_running(session)) {
        desktop_poll(session->display.desktop, input_handle, &input);
        input_update(&input, loop->pacer.owed_ticks * TICK_SECONDS);
        TRY(loop_advance(loop, UINT64_MAX));
        const open_world *open_world = session->open_world;
        if (help_is_automatic && open_world->game->has_spawn &&
            vec_distance(open_world->scene.drawn_buggy.chassis.position,
                         open_world->game->spawn.position) > HELP_DISTANCE) {
            session->hud.help = help_is_automatic = false;
        }
        new_world_job_update(new_world_job, save_manager);
        save_manager_update(save_manager, loop->pacer.last);
        update_title(save_manager, title);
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
        save_manager save_manager;
        save_manager_start(&save_manager, session);
        new_world_job new_world_job = {0};
        const scree_status played = play_frames(session, &loop, &save_manager, &new_world_job);
        const scree_status kept = save_manager_stop(&save_manager);
        new_world_job_release(&new_world_job, &session->hud.new_world_panel);
        status = played.code ? played : kept;
    }
    loop_stop(&loop);
    return status;
}
