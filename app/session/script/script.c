#include "app/session/script/script.h"

#include "app/platform/console.h"
#include "app/save/output_guard.h"
#include "app/session/jobs/import_job.h"
#include "app/session/line_reader.h"
#include "app/session/real_time.h"
#include "app/session/runs/recorded_reading.h"
#include "app/session/screens/watch_screen.h"
#include "app/session/script/script_commands.h"

#include <stdlib.h>
#include <string.h>

/* A frame runs at most this many lines and headless ticks, and then hands back to the platform. */
enum { STEPS_PER_FRAME = 256 };

typedef struct script {
    const session_def *def;
    script_target target;
    line_reader reader;
    bool is_recording;
    bool awaits_version;   /* The last line was a recording's first. */
    bool is_first_version; /* It is a recording whose commands need command_upgrade. */
    bool is_past_heading;  /* A command has been read. */
    bool line_waits;       /* The reader's line has been read ahead, and has yet to be run. */
    /* How the heading says that the image was read, if the world has yet to be read that way. */
    bool has_reading;
    import_options reading;
    char art_path[FILE_PATH_MAX];
    /* The last frame ended by showing a picture, so time has to be accounted for. */
    bool frame_shown;
} script;

static const char *name_of(const script *script) {
    return script->reader.file == stdin ? "<stdin>" : script->def->script;
}

static bool is_waiting(const script *script) {
    return session_game(&script->target.session)->tick < script->target.waits_until;
}

static bool has_ended(const script *script) {
    return script->reader.ended && !script->line_waits && !is_waiting(script);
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

/* A picture that --art names takes the place of the recorded one, which may have moved since. */
static scree_status note_reading(script *script) {
    const import_options *given = &script->def->import;
    TRY(recorded_reading_parse(script->reader.text, &script->reading, script->art_path));
    if (script->reading.art == ART_FILE && given->art == ART_FILE) {
        script->reading.art_path = given->art_path;
    }
    const session *session = &script->target.session;
    char present[RECORDED_READING_SIZE] = "";
    if (session->open_world) {
        recorded_reading_format(&session->read_with, &session->open_world->world.reading, present);
    }
    script->has_reading = strcmp(present, script->reader.text) != 0;
    return status_ok();
}

static scree_status note_level(script *script) {
    script->has_reading = true;
    return built_in_level_find(script->reader.text + strlen(RECORDING_LEVEL),
                               &script->target.session.def.level);
}

/* Reads a line, and takes note of what it says if it is part of a recording's heading. */
static scree_status read_line(script *script) {
    const char *line = script->reader.text;
    TRY(line_reader_next(&script->reader));
    script->is_recording |= starts_with(line, RECORDING_MARK);
    script->is_past_heading |= *line && *line != '#';
    check_physics_version(script);
    if (!script->is_recording || script->is_past_heading || script->def->level) {
        return status_ok();
    }
    if (script->def->world) {
        return starts_with(line, RECORDING_READING) ? note_reading(script) : status_ok();
    }
    return starts_with(line, RECORDING_LEVEL) ? note_level(script) : status_ok();
}

static scree_status at_line(const script *script, scree_status status) {
    return status.code ? status_fail(status.code, "%s:%d: %s", name_of(script),
                                     script->reader.number, status.message)
                       : status;
}

static scree_status read_heading(script *script) {
    while (!script->is_past_heading && !script->reader.ended) {
        TRY(at_line(script, read_line(script)));
    }
    script->line_waits = true;
    return status_ok();
}

/* A recording's reading overrides the command line's, because the player may have changed that. */
static scree_status read_world(script *script) {
    const import_options *options = script->has_reading ? &script->reading : &script->def->import;
    script->has_reading = false;
    return session_read_world(&script->target.session, options);
}

static scree_status run_line(script *script) {
    const scree_status read = script->line_waits ? status_ok() : read_line(script);
    script->line_waits = false;
    if (!session_is_running(&script->target.session)) {
        script->reader.ended = false; /* A signal cut the read short. */
        return status_ok();
    }
    TRY(read);
    if (script->has_reading && script->is_past_heading &&
        world_is_from_image(&script->target.session.open_world->world)) {
        TRY(read_world(script));
    }
    command command;
    TRY(command_parse(script->reader.text, &command));
    if (script->is_first_version) {
        command_upgrade(&command);
    }
    return script_commands_apply(&script->target, &command);
}

static scree_status wait_in_window(script *script, uint64_t until, next_frame *next) {
    TRY(real_time_advance(&script->target.session, until));
    script->frame_shown = session_game(&script->target.session)->tick < until;
    return script->frame_shown ? real_time_present(&script->target.session, next) : status_ok();
}

static scree_status take_step(script *script, next_frame *next) {
    if (!is_waiting(script)) {
        return run_line(script);
    }
    uint64_t until = script->target.waits_until;
    TRY(script_clip_film(&script->target.clip, &script->target.session, &until));
    return script->def->headless ? open_world_tick(script->target.session.open_world)
                                 : wait_in_window(script, until, next);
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
        TRY(at_line(script, take_step(script, next)));
    }
    next->never = has_ended(script);
    if (!next->never && !session_is_running(session)) {
        return status_fail(SCREE_IO_ERROR, "%s:%d: stopped before the end", name_of(script),
                           script->reader.number);
    }
    return next->never
               ? status_about(name_of(script), script_clip_check_ended(&script->target.clip))
               : status_ok();
}

/* A pipe may be slow to give its first line, so the world does not wait for it, and is read again
 * if a heading asks for that. Only an image that no guess can read has to wait. */
static scree_status open_world_for_pipe(script *script) {
    const scree_status status = read_world(script);
    if (!status.code || !import_job_can_rescue(script->def->world, &script->def->import)) {
        return status;
    }
    TRY(read_heading(script));
    return script->has_reading ? read_world(script) : status;
}

static scree_status init(void *state, display *display) {
    script *script = state;
    session *session = &script->target.session;
    TRY(session_prepare(session, script->def, display));
    screens_push(&session->screens, &watch_screen, session);
    if (strcmp(script->def->script, "-") == 0) {
        script->reader.file = stdin;
        TRY(open_world_for_pipe(script));
    } else {
        TRY(file_open_to_read(script->def->script, &script->reader.file));
        TRY(read_heading(script));
        TRY(read_world(script));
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
    script_clip_abandon(&script->target.clip);
    return session_close(&script->target.session);
}

scree_status script_run(const session_def *def) {
    static const program program = {init, run_frame, handle_input, shut_down};
    return platform_run(&program, &(script){.def = def});
}
