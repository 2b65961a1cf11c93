#include "app/bench/bench.h"

#include "app/bench/level_tools.h"
#include "app/bench/physics.h"
#include "app/bench/runner.h"
#include "app/bench/scale.h"
#include "app/bench/table.h"
#include "app/game/presets.h"
#include "app/platform/console.h"

#include <string.h>

enum { DEFAULT_FRAMES = 120, FRAMES_PER_TURN = 4 };

bool bench_has_part(const char *name) {
    return bench_find_scene(name) || strcmp(name, "physics") == 0 || strcmp(name, "scale") == 0 ||
           strcmp(name, "generate") == 0 || strcmp(name, "analyze") == 0;
}

static bool is_wanted(const options *options, const char *part) {
    return !options->scene || strcmp(options->scene, part) == 0;
}

static scree_status start_scene(session *session, const bench_scene *scene, int frames,
                                runner *run) {
    world copy;
    const recipe caves = recipe_default(GEN_CAVES);
    TRY(scene->in_caves ? presets_generate(&caves, &copy)
                        : world_snapshot(&session->open_world->world, &copy));
    return runner_start(run, session, &copy, scene, frames, true);
}

static scree_status time_scenes(session *session, const bench_scene *first, int count, int frames,
                                json_t *scenes) {
    runner runs[1 + BENCH_MOST_RIVALS] = {{0}};
    scree_status status = status_ok();
    for (int i = 0; i < count && !status.code; i++) {
        status = start_scene(session, first + i, frames, &runs[i]);
    }
    status = status.code ? status : runner_take_turns(runs, count, FRAMES_PER_TURN);
    for (int i = 0; i < count; i++) {
        if (!status.code && json_array_append_new(scenes, runner_report(&runs[i])) != 0) {
            status = status_no_memory();
        }
        runner_stop(&runs[i]);
    }
    return status;
}

static scree_status measure(session *session, json_t *results) {
    const options *options = session->options;
    const int frames = options->frames ? options->frames : DEFAULT_FRAMES;
    for (const bench_scene *scene = bench_scenes; scene->name;) {
        /* Taking turns would flicker in a window. */
        const int count = options->scene || session->display.desktop ? 1 : 1 + scene->rivals;
        if (is_wanted(options, scene->name)) {
            TRY(time_scenes(session, scene, count, frames, json_object_get(results, "scenes")));
        }
        scene += count;
    }
    if (is_wanted(options, "physics")) {
        TRY(bench_physics(&session->open_world->world, results));
    }
    /* These build large worlds and take a while, so they run only when asked for by name. */
    TRY(options->scene && is_wanted(options, "generate") ? bench_generate(results) : status_ok());
    TRY(options->scene && is_wanted(options, "analyze")
            ? bench_analyze(&session->open_world->world, results)
            : status_ok());
    return options->scene && is_wanted(options, "scale") ? bench_scale(session, frames, results)
                                                         : status_ok();
}

scree_status bench_run(session *session) {
    const bool headless = session->options->headless || !desktop_available();
    if (headless && !session->options->headless) {
        console_say("there is no display, so the bench runs headless");
    }
    TRY(session_open_display(session, headless));
    session->hud.visible = true;
    const rect size = display_bind(&session->display);
    json_t *results =
        json_pack("{ss si si sb s[]}", "gl_renderer", glGetString(GL_RENDERER), "width", size.x1,
                  "height", size.y1, "headless", headless, "scenes");
    scree_status status = results ? measure(session, results) : status_no_memory();
    if (!status.code) {
        status = session->options->json ? console_print_json(json_incref(results))
                                        : bench_print_table(results);
    }
    json_decref(results);
    return status;
}
