#include "app/session/script.h"

#include "app/platform/console.h"
#include "app/save/output_guard.h"
#include "app/session/line_reader.h"
#include "app/session/real_time.h"
#include "app/session/script_commands.h"
#include "app/session/watch_screen.h"

#include <stdlib.h>
#include <string.h>

/* A frame runs at most this many lines and headless ticks, and then hands back to the platform. */
enum { STEPS_PER_FRAME = 256 };

typedef struct script {
    const session_def *def;
    script_target target;
    line_reader reader;
    bool awaits_version;   /* The last line was a recording's first. */
    bool is_first_version; /* It is a recording whose commands need command_upgrade. */
    bool frame_shown; /* The last frame ended by showing a picture, so time has to be accounted for.
                       */
} script;

static const char *name_of(const script *script) {
    return script->reader.file == stdin ? "<stdin>" : script->def->script;
}

static bool is_waiting(const script *script) {
    return session_game(&script->target.session)->tick < script->target.waits_until;
}

static bool has_ended(const script *script) {
    return script->reader.ended && !is_waiting(script);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Call with each line. It warns of a recording that other physics made. */
static void check_physics_version(script *script) {
    const char *line = script->reader.text;
    if (script->awaits_version && *line) {
        const long version = starts_with(line, RECORDING_PHYSICS)
                                 ? strtol(line + strlen(RECORDING_PHYSICS), NULL, 10)
                                 : 1;
        if (version != PHYSICS_VERSION) {
            console_say("%s: this was recorded with version %ld of the physics, and this Scree has "
                        "version %d, so its motion may differ",
                        name_of(script), version, PHYSICS_VERSION);
        }
        script->is_first_version = version == 1;
        script->awaits_version = false;
    }
    script->awaits_version |= starts_with(line, RECORDING_MARK);
}

static scree_status run_line(script *script) {
    const scree_status read = line_reader_next(&script->reader);
    if (!session_is_running(&script->target.session)) {
        script->reader.ended = false; /* A signal cut the read short. */
        return status_ok();
    }
    TRY(read);
    check_physics_version(script);
    command command;
    TRY(command_parse(script->reader.text, &command));
    if (script->is_first_version) {
        command_upgrade(&command);
    }
    return script_commands_apply(&script->target, &command);
}

static scree_status wait_in_window(script *script, next_frame *next) {
    TRY(real_time_advance(&script->target.session, script->target.waits_until));
    script->frame_shown = is_waiting(script);
    return script->frame_shown ? real_time_present(&script->target.session, next) : status_ok();
}

static scree_status take_step(script *script, next_frame *next) {
    if (!is_waiting(script)) {
        return run_line(script);
    }
    return script->def->headless ? open_world_tick(script->target.session.open_world)
                                 : wait_in_window(script, next);
}

static scree_status run_frame(void *state, next_frame *next) {
    script *script = state;
    session *session = &script->target.session;
    if (script->frame_shown) {
        real_time_begin_frame(session);
        script->frame_shown = false;
    }
    for (int i = 0; i < STEPS_PER_FRAME && !script->frame_shown && !has_ended(script) &&
                    session_is_running(session);
         i++) {
        const scree_status status = take_step(script, next);
        if (status.code) {
            return status_fail(status.code, "%s:%d: %s", name_of(script), script->reader.number,
                               status.message);
        }
    }
    next->never = has_ended(script);
    if (!next->never && !session_is_running(session)) {
        return status_fail(SCREE_IO_ERROR, "%s:%d: stopped before the end", name_of(script),
                           script->reader.number);
    }
    return status_ok();
}

static scree_status init(void *state, display *display) {
    script *script = state;
    session *session = &script->target.session;
    TRY(session_open(session, script->def, display));
    screens_push(&session->screens, &watch_screen, session);
    if (strcmp(script->def->script, "-") == 0) {
        script->reader.file = stdin;
    } else {
        TRY(file_open_to_read(script->def->script, &script->reader.file));
    }
    if (!script->def->headless) {
        TRY(real_time_start(session));
    }
    return session_start_recording(session);
}

static void handle_input(void *state, const input_event *event) {
    script *script = state;
    session_handle_input(&script->target.session, event);
}

static scree_status shut_down(void *state) {
    script *script = state;
    if (script->reader.file && script->reader.file != stdin) {
        fclose(script->reader.file);
    }
    return session_close(&script->target.session);
}

scree_status script_run(const session_def *def) {
    static const program program = {init, run_frame, handle_input, shut_down};
    return platform_run(&program, &(script){.def = def});
}
