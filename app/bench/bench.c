#include "app/bench/bench.h"

#include "app/bench/level_tools.h"
#include "app/bench/library.h"
#include "app/bench/physics.h"
#include "app/bench/progress_line.h"
#include "app/bench/scale.h"
#include "app/bench/table.h"
#include "app/game/preset_worlds.h"
#include "app/platform/console.h"
#include "app/platform/platform.h"
#include "app/session/drawing.h"
#include "app/session/screens/watch_screen.h"
#include "base/text.h"

#include <string.h>

enum { DEFAULT_FRAMES = 120, FRAMES_PER_TURN = 4 };

/* What the bench measures besides its scenes. */
typedef struct bench_part {
    const char *name;
    bool only_by_name; /* It builds large worlds and takes a while. */
    /* Either measures at once, or adds runners to the round. */
    scree_status (*start)(bench_round *round);
    /* Reports on those runners once they have played. It is NULL if there are none. */
    scree_status (*finish)(bench_round *round);
} bench_part;

static scree_status measure_physics(bench_round *round) {
    return bench_physics(&round->session->open_world->world, round->results);
}

static scree_status measure_library(bench_round *round) {
    return bench_library(round->session->display, round->results);
}

static scree_status measure_generators(bench_round *round) {
    return bench_generate(round->results);
}

static scree_status measure_analyzer(bench_round *round) {
    return bench_analyze(&round->session->open_world->world, round->results);
}

static const bench_part parts[] = {
    {"physics", false, measure_physics, NULL},
    {"library", false, measure_library, NULL},
    {"scale", true, bench_scale_start, bench_scale_finish},
    {"generate", true, measure_generators, NULL},
    {"analyze", true, measure_analyzer, NULL},
};

typedef struct bench {
    session_def session_def;
    const bench_def *def;
    session session;
    bench_round round;
    scree_status (*finish_round)(bench_round *round);
    progress_line progress;
    int next; /* The index of the next scene or part, as for bench_name_at. */
} bench;

const char *bench_name_at(int index) {
    if (index < bench_scene_count) {
        return bench_scenes[index].name;
    }
    return index - bench_scene_count < COUNT_OF(parts) ? parts[index - bench_scene_count].name
                                                       : NULL;
}

void bench_list_names(char *text, size_t size) {
    *text = '\0';
    for (int i = 0; bench_name_at(i); i++) {
        text_append(text, size, "%s%s", i ? ", " : "", bench_name_at(i));
    }
}

static scree_status add_scene(bench_round *round, const bench_scene *scene) {
    world copy;
    const recipe caves = recipe_default(GEN_CAVES);
    if (scene->in_caves) {
        TRY(preset_world_generate(&caves, &copy));
    } else {
        TRY(world_snapshot(&round->session->open_world->world, &copy));
    }
    return bench_round_add(round, &copy, scene, true);
}

static scree_status report_scenes(bench_round *round) {
    for (int i = 0; i < round->count; i++) {
        if (json_array_append_new(json_object_get(round->results, "scenes"),
                                  runner_report(&round->runners[i])) != 0) {
            return status_no_memory();
        }
    }
    return status_ok();
}

static scree_status start_scenes(bench *bench, const bench_scene *first) {
    /* Taking turns would flicker in a window. */
    const int rivals = bench->def->only || bench->session.display->desktop ? 0 : first->rivals;
    bench->next += rivals;
    bench->finish_round = report_scenes;
    bench->round.frames_per_turn = FRAMES_PER_TURN;
    for (int i = 0; i <= rivals; i++) {
        TRY(add_scene(&bench->round, first + i));
    }
    return status_ok();
}

static scree_status start_next(bench *bench) {
    const int index = bench->next++;
    const char *only = bench->def->only;
    if (only && strcmp(only, bench_name_at(index)) != 0) {
        return status_ok();
    }
    if (index < bench_scene_count) {
        return start_scenes(bench, &bench_scenes[index]);
    }
    const bench_part *part = &parts[index - bench_scene_count];
    bench->finish_round = part->finish;
    return only || !part->only_by_name ? part->start(&bench->round) : status_ok();
}

static void show_progress(bench *bench) {
    const bench_round *round = &bench->round;
    const runner *first = &round->runners[0];
    const double share = (double)first->frame / round->frames;
    if (bench->def->only) {
        progress_line_show(&bench->progress, bench->def->only, share);
    } else {
        progress_line_show(&bench->progress, first->def.scene->name,
                           (bench->next - round->count * (1 - share)) / bench_scene_count);
    }
}

static scree_status run_frame(void *state, next_frame *next) {
    bench *bench = state;
    bench_round *round = &bench->round;
    if (!bench_round_is_done(round)) {
        show_progress(bench);
        return bench_round_play_frame(round);
    }
    if (round->count > 0) {
        TRY(bench->finish_round(round));
        bench_round_clear(round);
    }
    if (bench_name_at(bench->next)) {
        return start_next(bench);
    }
    next->never = true;
    progress_line_erase(&bench->progress);
    return bench->def->json ? console_print_json(json_incref(round->results))
                            : bench_print_table(round->results);
}

static scree_status init(void *state, display *display) {
    bench *bench = state;
    session *session = &bench->session;
    TRY(session_open(session, &bench->session_def, display));
    const bool headless = session->def.headless || !desktop_available();
    if (headless && !session->def.headless) {
        console_say("there is no display, so the bench runs headless");
    }
    TRY(drawing_open_display(session, headless, false));
    session->view_settings.shows_interface = true;
    screens_push(&session->screens, &watch_screen, session);
    const rect size = display_bind(display);
    bench->round.session = session;
    bench->round.frames = bench->def->frames ? bench->def->frames : DEFAULT_FRAMES;
    bench->round.results =
        json_pack("{ss si si sb s[]}", "gl_renderer", glGetString(GL_RENDERER), "width", size.x1,
                  "height", size.y1, "headless", headless, "scenes");
    return bench->round.results ? status_ok() : status_no_memory();
}

static void handle_input(void *state, const input_event *event) {
    bench *bench = state;
    session_handle_input(&bench->session, event);
}

static scree_status shut_down(void *state) {
    bench *bench = state;
    progress_line_erase(&bench->progress);
    bench_round_release(&bench->round);
    json_decref(bench->round.results);
    return session_close(&bench->session);
}

scree_status bench_run(const session_def *session, const bench_def *def) {
    static const program program = {init, run_frame, handle_input, shut_down};
    bench state = {.session_def = *session, .def = def};
    state.session_def.exact_size = true;
    return platform_run(&program, &state);
}
