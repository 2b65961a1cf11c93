#include "app/session/session.h"

#include "app/game/preset_worlds.h"
#include "app/platform/console.h"
#include "app/save/world_files.h"
#include "app/session/resizing.h"
#include "base/os/signals.h"

#include <stdio.h>

scree_status session_prepare(session *session, const session_def *def, display *display) {
    session->def = *def;
    session->display = display;
    session->sound.muted = def->mute;
    session->view_settings.no_shake = def->no_shake;
    session->view_settings.live = def->live;
    session->aim = (aim){HAND_DIG, .pointer = {def->width / 2.0, def->height / 2.0}};
    /* A theme that was named is checked at once, if it can be. Any other waits until there is
     * something to draw. */
    embedded_file late[THEME_MOST_PICTURES];
    if (!def->theme || theme_list_late_files(def->theme, late) > 0) {
        return status_ok();
    }
    snprintf(session->shown_theme, sizeof session->shown_theme, "%s", def->theme);
    return theme_load(def->theme, &session->theme);
}

scree_status session_read_world(session *session, const import_options *options) {
    if (session->def.level) {
        return session_open_level(session, session->def.level);
    }
    world opened;
    if (session->def.recipe) {
        TRY(preset_world_generate(session->def.recipe, &opened));
        return session_replace_world(session, &opened, "the new world");
    }
    TRY(world_files_open(session->def.world, options, &opened));
    return session_replace_image(session, &opened, session->def.world, options);
}

scree_status session_open(session *session, const session_def *def, display *display) {
    TRY(session_prepare(session, def, display));
    return session_read_world(session, &def->import);
}

static scree_status end_recording(session *session) {
    recorder *ended = session->recorder;
    session->recorder = NULL;
    return ended ? recorder_close(ended, session_game(session)) : status_ok();
}

scree_status session_close(session *session) {
    const scree_status status = end_recording(session);
    sound_release(&session->sound);
    loading_release(&session->loading);
    ui_release(&session->ui);
    open_world_destroy(session->retired);
    open_world_destroy(session->open_world);
    painter_destroy(session->painter);
    theme_job_release(&session->theme_job);
    theme_release(&session->theme);
    return status;
}

void session_tidy(session *session) {
    if (session->retired && analysis_job_has_stopped(&session->retired->analysis_job)) {
        open_world_destroy(session->retired);
        session->retired = NULL;
    }
}

static void retire_world(session *session, open_world *successor) {
    if (session->open_world && !analysis_job_has_stopped(&session->open_world->analysis_job)) {
        open_world_destroy(session->retired);
        session->retired = session->open_world;
    } else {
        open_world_destroy(session->open_world);
    }
    session->open_world = successor;
    successor->log.is_on = successor->game->favours_player = session->has_player;
}

scree_status session_replace_world(session *session, world *opened, const char *name) {
    const session_def *def = &session->def;
    open_world *fresh = NULL;
    TRY(open_world_create(opened, (double)def->width / def->height, &fresh));
    if (session->recorder) {
        console_say("%s: the recording ends here, because a script cannot change worlds",
                    def->record);
        notice_report(&session->notice, end_recording(session));
    }
    retire_world(session, fresh);
    if (!session->theme_job.is_under_way) {
        *session->asked_theme = '\0'; /* A theme that could not be had gets another chance. */
    }
    if (!fresh->game->buggy) {
        console_say("%s: there is no room for the buggy", name ? name : "the built-in level");
        notice_warn(&session->notice,
                    "There is no room for the buggy. Dig some, then press Upright.");
    }
    return status_ok();
}

scree_status session_open_level(session *session, const built_in_level *level) {
    world built;
    TRY(built_in_level_build(level, &built));
    TRY(session_replace_world(session, &built, level->name));
    open_world_note_level(session->open_world, level);
    return status_ok();
}

static void record_reading(session *session) {
    const world *opened = &session->open_world->world;
    if (session->recorder && session->def.world && world_is_from_image(opened)) {
        recorder_write_reading(session->recorder, &session->read_with, &opened->reading);
    }
    if (session->recorder && session->open_world->level) {
        recorder_write_level(session->recorder, session->open_world->level->name);
    }
}

scree_status session_replace_image(session *session, world *opened, const char *path,
                                   const import_options *options) {
    recorder *kept = session->recorder;
    if (kept && (recorder_has_commands(kept) || !file_is_same(path, session->def.world))) {
        return session_replace_world(session, opened, path);
    }
    session->recorder = NULL;
    const scree_status status = session_replace_world(session, opened, path);
    session->recorder = kept;
    TRY(status);
    session->read_with = *options;
    record_reading(session);
    return status_ok();
}

scree_status session_start_recording(session *session) {
    const session_def *def = &session->def;
    if (file_is_same(def->record, def->world) || file_is_same(def->record, def->script)) {
        return status_fail(SCREE_BAD_ARGUMENT,
                           "%s: the recording would overwrite a file that is being read",
                           def->record);
    }
    if (def->record) {
        TRY(recorder_open(def->record, &session->recorder));
        record_reading(session);
    }
    return status_ok();
}

/* The tick, the controls and the editor carry on into the blank world, so a recording does too. */
static scree_status command_new(session *session, const command *command) {
    const game *old = session_game(session);
    world blank;
    open_world *fresh = NULL;
    TRY(preset_world_blank(old->world, (int)command->values[0], (int)command->values[1], &blank));
    TRY(open_world_create(&blank, session_scene(session)->camera.aspect, &fresh));
    fresh->game->tick = fresh->game->started_at = old->tick;
    fresh->game->controls = old->controls;
    fresh->game->editor = old->editor;
    fresh->game->editor.stroke.active = false;
    fresh->scene.mode = session_scene(session)->mode;
    retire_world(session, fresh);
    return status_ok();
}

static scree_status command_resize(session *session, const command *command) {
    return resizing_resize(&session->open_world, command, &session->notice);
}

static scree_status undo_or_redo(session *session, const command *command) {
    return resizing_undo_or_redo(&session->open_world, command);
}

static scree_status (*const handlers[VERB_COUNT])(session *, const command *) = {
#define SESSION_COMMAND(verb, function, ...) [verb] = (function),
#include "app/game/commands.def"
    [VERB_UNDO] = undo_or_redo,
    [VERB_REDO] = undo_or_redo,
};

static void explain_unlit_lamp(session *session, const command *given, int lamps_before) {
    static const char advice[] =
        "Artwork stays as painted. Turn Darkness on to let the lamp shine.";
    const scree_terrain *terrain = session_game(session)->terrain;
    if ((given->verb == VERB_LAMP || given->verb == VERB_PRESS) &&
        terrain->layout.lamp_count > lamps_before && !terrain_has_darkness(terrain)) {
        console_say(
            "the lamp sheds no light, because artwork stays as painted until 'darkness on'");
        notice_warn(&session->notice, advice);
    } else if (given->verb == VERB_DARKNESS && strcmp(session->notice.text, advice) == 0) {
        session->notice = (notice){0};
    }
}

static void explain_refusal(session *session, unsigned refusals_before) {
    const referee *referee = &session_game(session)->referee;
    if (referee->refusals > refusals_before) {
        notice_show(&session->notice, "%s", referee->refusal);
        if (session->def.script) {
            console_say("%s", referee->refusal);
        }
    }
}

scree_status session_apply(session *session, const command *given) {
    const open_world *before = session->open_world;
    const unsigned refusals_before = session_game(session)->referee.refusals;
    const int lamps_before = session_game(session)->terrain->layout.lamp_count;
    const scree_status status = handlers[given->verb]
                                    ? handlers[given->verb](session, given)
                                    : open_world_apply(session->open_world, given);
    explain_unlit_lamp(session, given, lamps_before);
    if (given->verb != VERB_NEW && session->open_world == before) {
        explain_refusal(session, refusals_before);
    }
    /* A command that failed would stop the replay, and at most it let go of the mouse. */
    if (session->recorder && (!status.code || grammar[given->verb].ends_drag)) {
        const command release = {.verb = VERB_RELEASE};
        recorder_write(session->recorder, session_game(session)->tick,
                       status.code ? &release : given);
    }
    return status;
}

void session_try(session *session, const command *command) {
    notice_report(&session->notice, session_apply(session, command));
}

void session_use_fingers(session *session, bool fingers) {
    if (fingers != session->ui.keys.for_fingers) {
        session->ui.keys.for_fingers = session->aim.is_lifted = fingers;
    }
    session->ui.sizing.for_touch = fingers || session->wants_large_buttons;
}

void session_handle_input(session *session, const input_event *event) {
    if (event->kind == INPUT_WARNING) {
        notice_warn(&session->notice, event->warning);
        return;
    }
    if (event->kind == INPUT_POINTER_BUTTON && event->down) {
        session_use_fingers(session, event->is_touch);
    }
    input_route(&session->input, event, &session->ui, session_game(session)->editor.active,
                &session->screens);
}

bool session_is_running(const session *session) {
    return !session->quit && !signals_stop_requested();
}
