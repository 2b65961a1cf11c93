#include "app/session/session.h"

#include "app/editor/editor_commands.h"
#include "app/platform/console.h"
#include "app/save/world_files.h"
#include "base/os/worker.h"
#include "terrain/io/png_encode.h"

#include <stdlib.h>

scree_status session_replace_world(session *session, world *opened, const char *name) {
    const options *options = session->options;
    open_world *fresh = NULL;
    TRY(open_world_create(opened, (double)options->width / options->height, &fresh));
    if (session->recorder) {
        console_say("%s: the recording ends here, because a script cannot change worlds",
                    options->record);
        session_complain(session, recorder_close(session->recorder, session->open_world->game));
        session->recorder = NULL;
    }
    open_world_destroy(session->open_world);
    session->open_world = fresh;
    if (!fresh->game->buggy) {
        console_say("%s: there is no room for the buggy", name ? name : "the built-in level");
        hud_say(&session->hud, true, "There is no room for the buggy. Dig some, then press R.");
    }
    return status_ok();
}

scree_status session_open(session *session, const options *options) {
    session->options = options;
    session->hud.muted = options->mute;
    session->hud.no_shake = options->no_shake;
    session->hud.pointer = (vec){options->width / 2.0, options->height / 2.0};
    /* The default theme cannot be broken, so it waits until there is something to draw. */
    if (options->theme) {
        TRY(theme_load(options->theme, &session->theme));
    }
    world opened;
    TRY(world_files_open(options->world, &options->import, &opened));
    return session_replace_world(session, &opened, options->world);
}

scree_status session_start_recording(session *session) {
    const options *options = session->options;
    if (file_is_same(options->record, options->world) ||
        file_is_same(options->record, options->script)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "%s: the recording would overwrite a file that is being read",
                           options->record);
    }
    return options->record ? recorder_open(options->record, &session->recorder) : status_ok();
}

bool session_complain(session *session, scree_status status) {
    if (status.code) {
        console_say("%s", status.message);
        hud_say(&session->hud, true, "%s", status.message);
    }
    return status.code != SCREE_OK;
}

scree_status session_close(session *session) {
    const scree_status status = session->open_world
                                    ? recorder_close(session->recorder, session->open_world->game)
                                    : status_ok();
    open_world_destroy(session->open_world);
    display_close(&session->display);
    theme_release(&session->theme);
    return status;
}

static scree_status load_default_theme(void *theme) {
    return theme_load(THEME_DEFAULT, theme);
}

scree_status session_open_display(session *session, bool headless) {
    /* Decoding its pictures takes about as long as starting the driver. */
    worker loading = {0};
    TRY(session->theme.ground.rgba ? status_ok()
                                   : worker_start(&loading, load_default_theme, &session->theme));
    const scree_status status = display_open(&session->display, session->options, headless);
    worker_finish(&loading, true);
    return status.code ? status : loading.status;
}

/* The tick, the controls and the editor carry on, so a recording does too. */
static scree_status start_blank_world(session *session, int width, int height) {
    const game *old = session->open_world->game;
    world blank;
    open_world *fresh = NULL;
    TRY(editor_commands_blank_world(old->world, width, height, &blank));
    TRY(open_world_create(&blank, session->open_world->scene.camera.aspect, &fresh));
    fresh->game->tick = old->tick;
    fresh->game->controls = old->controls;
    fresh->game->editor = old->editor;
    fresh->game->editor.stroke.active = false;
    fresh->scene.mode = session->open_world->scene.mode;
    open_world_destroy(session->open_world);
    session->open_world = fresh;
    return status_ok();
}

scree_status session_apply(session *session, const command *command) {
    const scree_status status =
        command->verb == VERB_NEW
            ? start_blank_world(session, (int)command->values[0], (int)command->values[1])
            : open_world_apply(session->open_world, command);
    /* A command that failed would stop the replay, and all that it did was let go of the mouse. */
    if (session->recorder) {
        const struct command release = {.verb = VERB_RELEASE};
        recorder_write(session->recorder, session->open_world->game->tick,
                       status.code ? &release : command);
    }
    return status;
}

scree_status session_draw(session *session, rect size, double blend) {
    open_world *open_world = session->open_world;
    if (open_world->scene.mode == VIEW_ANALYSIS) {
        /* A script's pictures must not depend on timing. */
        session_complain(session, analysis_job_update(&open_world->analysis_job, &open_world->world,
                                                      session->options->mode == MODE_SCRIPT));
    }
    frame now;
    TRY(open_world_frame(session->open_world, &session->theme, &session->hud, size, blend, &now));
    session->view = now.view;
    TRY(painter_draw_terrain(session->open_world->painter, &now));
    return painter_draw_rest(session->open_world->painter, &now);
}

scree_status session_screenshot(session *session, int width, int height, const char *path) {
    if (file_is_same(path, session->options->world)) {
        return status_fail(SCREE_BAD_ARGUMENT, "%s: the screenshot would overwrite the world",
                           path);
    }
    if (!display_is_open(&session->display)) {
        TRY(session_open_display(session, true));
    }
    /* Not from the window, parts of which may be covered or off the screen. */
    render_target target;
    TRY(target_create(width, height, &target));
    picture shot = {0};
    scree_status status = session_draw(session, (rect){0, 0, width, height}, 1);
    status = status.code ? status : target_read(width, height, &shot);
    target_release(&target);
    status = status.code ? status : png_save_picture(&shot, path);
    free(shot.rgba);
    return status;
}
