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
    const game *game = session->stage->game;
    const uint64_t until = game->tick + ticks;
    while (game->tick < until && loop_running(session)) {
        TRY(window ? loop_advance(window, until) : stage_tick(session->stage));
        if (window && game->tick < until) {
            TRY(loop_present(window));
            loop_watch_for_quit(session);
        }
    }
    return status_ok();
}

static scree_status save(const session *session, const char *path) {
    world whole;
    TRY(game_snapshot(session->stage->game, &whole));
    const scree_status status = files_write(&whole, session->options->world, path);
    world_release(&whole);
    return status;
}

static scree_status execute(session *session, loop *window, const command *order) {
    const options *options = session->options;
    scene *scene = &session->stage->scene;
    const scree_terrain *terrain = scene->game->terrain;
    const vec point = command_point(order, 0);
    switch (order->verb) {
    case VERB_NONE:
        break;
    case VERB_WAIT:
        return wait_for(session, window, (uint64_t)order->values[0]);
    case VERB_CAMERA:
        camera_fix(&scene->camera, point, order->values[2]);
        break;
    case VERB_CAMERA_FOLLOW:
        camera_cut_to(&scene->camera, scene_subject(scene));
        break;
    case VERB_VIEW:
        scene->mode = (view_mode)order->values[0];
        break;
    case VERB_HUD:
        session->hud.visible = order->values[0] != 0;
        break;
    case VERB_SHAKE:
        session->hud.steady = order->values[0] == 0;
        break;
    case VERB_SCREENSHOT:
        return session_screenshot(session, options->width, options->height, order->text);
    case VERB_SAVE:
        return save(session, order->text);
    case VERB_STATE:
        return say_json(report_state(scene->game));
    case VERB_PROBE:
        return say_json(report_probe(terrain, point));
    case VERB_RAYCAST:
        return say_json(report_raycast(terrain, point, command_point(order, 2)));
    case VERB_SEGMENTS:
        return say_json(report_segments(terrain, box_around(point, command_point(order, 2), 0)));
    default:
        return session_apply(session, order);
    }
    return status_ok();
}

static scree_status run_line(session *session, loop *window, line_reader *reader) {
    const scree_status read = lines_read(reader);
    if (!loop_running(session)) {
        return status_ok(); /* A signal cut the read short. */
    }
    TRY(read);
    command order;
    TRY(command_parse(reader->text, &order));
    return execute(session, window, &order);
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
        say("%s:%d: stopped before the end", name, reader.number);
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
