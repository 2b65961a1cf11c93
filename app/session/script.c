#include "app/session/script.h"

#include "app/platform/console.h"
#include "app/save/world_files.h"
#include "app/session/line_reader.h"
#include "app/session/loop.h"
#include "app/session/reports.h"

#include <errno.h>
#include <string.h>

/* `window` is NULL when headless. */
static scree_status wait_for(session *session, loop *window, uint64_t ticks) {
    const game *game = session->open_world->game;
    const uint64_t until = game->tick + ticks;
    while (game->tick < until && loop_running(session)) {
        TRY(window ? loop_advance(window, until) : open_world_tick(session->open_world));
        if (window && game->tick < until) {
            TRY(loop_present(window));
            loop_watch_for_quit(session);
        }
    }
    return status_ok();
}

static scree_status save(const session *session, const char *path) {
    world whole;
    TRY(game_snapshot(session->open_world->game, &whole));
    const scree_status status = world_files_write(&whole, session->options->world, path);
    world_release(&whole);
    return status;
}

static scree_status execute(session *session, loop *window, const command *command) {
    const options *options = session->options;
    scene *scene = &session->open_world->scene;
    const scree_terrain *terrain = scene->game->terrain;
    const vec point = command_point(command, 0);
    switch (command->verb) {
    case VERB_NONE:
        break;
    case VERB_WAIT:
        return wait_for(session, window, (uint64_t)command->values[0]);
    case VERB_CAMERA:
        camera_fix(&scene->camera, point, command->values[2]);
        break;
    case VERB_CAMERA_FOLLOW:
        camera_cut_to(&scene->camera, scene_subject(scene));
        break;
    case VERB_VIEW:
        scene->mode = (view_mode)command->values[0];
        break;
    case VERB_HUD:
        session->hud.visible = command->values[0] != 0;
        break;
    case VERB_SHAKE:
        session->hud.no_shake = command->values[0] == 0;
        break;
    case VERB_SCREENSHOT:
        return session_screenshot(session, options->width, options->height, command->text);
    case VERB_SAVE:
        return save(session, command->text);
    case VERB_STATE:
        return console_print_json(report_state(scene->game));
    case VERB_PROBE:
        return console_print_json(report_probe(terrain, point));
    case VERB_RAYCAST:
        return console_print_json(report_raycast(terrain, point, command_point(command, 2)));
    case VERB_SEGMENTS:
        return console_print_json(
            report_segments(terrain, box_around(point, command_point(command, 2), 0)));
    default:
        return session_apply(session, command);
    }
    return status_ok();
}

static scree_status run_line(session *session, loop *window, line_reader *reader) {
    const scree_status read = line_reader_next(reader);
    if (!loop_running(session)) {
        return status_ok(); /* A signal cut the read short. */
    }
    TRY(read);
    command command;
    TRY(command_parse(reader->text, &command));
    return execute(session, window, &command);
}

static scree_status run_lines(session *session, loop *window, FILE *file, const char *name) {
    TRY(session_start_recording(session));
    line_reader reader = {.file = file};
    while (!reader.ended && loop_running(session)) {
        const scree_status status = run_line(session, window, &reader);
        if (status.code) {
            return status_fail(status.code, "%s:%d: %s", name, reader.number, status.message);
        }
    }
    if (!loop_running(session)) {
        console_say("%s:%d: stopped before the end", name, reader.number);
    }
    return status_ok();
}

scree_status script_run(session *session) {
    const char *path = session->options->script;
    const bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file) {
        return status_fail(SCREE_IO_ERROR, "%s: cannot open: %s", path, strerror(errno));
    }
    loop window = {0};
    const bool headless = session->options->headless;
    scree_status status = headless ? status_ok() : loop_start(&window, session);
    if (!status.code) {
        status = run_lines(session, headless ? NULL : &window, file, piped ? "<stdin>" : path);
    }
    loop_stop(&window);
    if (!piped) {
        fclose(file);
    }
    return status;
}
