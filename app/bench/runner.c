#include "app/bench/runner.h"

#include "app/bench/samples.h"
#include "app/session/drawing.h"
#include "base/os/clock.h"

#include <assert.h>
#include <stdlib.h>

/* The headline's ratios need classic, so it is drawn in every comparison. The multi-pass and the
 * live pass are slow, and are drawn only in a full one, which keeps a run short. */
enum { FRAMES_PER_COMPARISON = 12, LEAST_COMPARISONS = 9, COMPARISONS_PER_FULL_ONE = 2 };

scree_status runner_start(runner *started, const runner_def *def, world *played) {
    const session *session = def->session;
    *started = (runner){.def = *def};
    TRY(open_world_create(played, session->open_world->scene.camera.aspect, &started->open_world));
    for (int i = 0; i < MEASURES; i++) {
        started->measures[i].values = calloc((size_t)def->frames, sizeof(double));
        if (!started->measures[i].values) {
            return status_no_memory();
        }
    }
    open_world *shown = started->open_world;
    shown->scene.mode = def->scene->shows_analysis ? VIEW_ANALYSIS : VIEW_GAME;
    TRY(painter_open(&def->kit->painter, shown->world.terrain, &session->theme));
    shown->painter = def->kit->painter;
    if (def->yardsticks) {
        TRY(painter_open(&def->kit->live_painter, shown->world.terrain, &session->theme));
    }
    return status_ok();
}

void runner_stop(runner *runner) {
    for (int i = 0; i < MEASURES; i++) {
        free(runner->measures[i].values);
    }
    target_release(&runner->resized);
    open_world_destroy(runner->open_world);
}

/* Waits for the GPU, so that the time is that of finished work. */
static double finished_ms(void) {
    glFinish();
    return clock_seconds() * 1000;
}

static void record(runner *runner, int measure, double value) {
    assert(runner->measures[measure].count < runner->def.frames);
    runner->measures[measure].values[runner->measures[measure].count++] = value;
}

/* The frames in which the comparisons are made are spread evenly over the scene. */
static bool is_compared(const runner *runner, int64_t frame) {
    const int frames = runner->def.frames;
    const int count = min_int(frames, max_int(LEAST_COMPARISONS, frames / FRAMES_PER_COMPARISON));
    return runner->def.yardsticks && frame < frames &&
           ((frame + 1) * count + frames / 2) / frames > (frame * count + frames / 2) / frames;
}

static bool next_comparison_is_full(const runner *runner) {
    return runner->measures[MEASURE_BASELINES + BASELINE_CLASSIC].count %
               COMPARISONS_PER_FULL_ONE ==
           0;
}

static scree_status draw_live(const runner *runner, frame drawn) {
    view_settings settings = *drawn.settings;
    settings.live = true;
    drawn.settings = &settings;
    return painter_draw_terrain(runner->def.kit->live_painter, &drawn);
}

/* These always fill the whole display, so that they mean the same in every scene. */
static void draw_yardsticks(runner *runner, viewport view, bool timed) {
    const yardsticks *yardsticks = runner->def.yardsticks;
    const rect size = display_bind(runner->def.session->display);
    view.width = size.x1;
    view.height = size.y1;
    baselines_prepare(yardsticks->baselines, runner->open_world->game->terrain, &view);
    const bool full = next_comparison_is_full(runner);
    for (int i = 0; i <= BASELINE_COUNT; i++) {
        if (!full && i == BASELINE_MULTIPASS) {
            continue;
        }
        const double start = finished_ms();
        if (i < BASELINE_COUNT) {
            baselines_draw(yardsticks->baselines, (baseline)i);
        } else {
            screen_copy_draw(&yardsticks->copy);
        }
        if (timed) {
            record(runner, i < BASELINE_COUNT ? MEASURE_BASELINES + i : MEASURE_COPY_MS,
                   finished_ms() - start);
        }
    }
}

/* Does what the game does before play begins, and nothing of the scene. So the scene's frames pay
 * for whatever they are the first to need. */
static scree_status warm_up(runner *runner, rect size) {
    session *session = runner->def.session;
    open_world *shown = runner->open_world;
    frame opening;
    TRY(drawing_describe_frame(session, shown, size, 1, &opening));
    if (shown->painter->share_warm < 1) {
        return painter_warm_up(shown->painter, &opening.view, opening.settings);
    }
    opening.hurried = false;
    TRY(drawing_update_analysis(shown, true));
    TRY(painter_draw_terrain(shown->painter, &opening));
    TRY(drawing_draw_over_terrain(session, shown, &opening));
    display_present(session->display);
    if (runner->def.yardsticks) {
        TRY(draw_live(runner, opening));
        draw_yardsticks(runner, opening.view, false);
    }
    runner->is_warm = true;
    return status_ok();
}

/* A window manager may refuse to resize a window, so the scene has a framebuffer of its own. Making
 * it stands for the window system's work, and is not timed. */
static scree_status resize(runner *runner, rect *size) {
    *size = bench_resized(*size, runner->frame);
    target_release(&runner->resized);
    TRY(target_create(size->x1, size->y1, &runner->resized));
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    return status_ok();
}

static void present(const runner *runner) {
    const display *display = runner->def.session->display;
    const render_target *resized = &runner->resized;
    if (resized->framebuffer && display->desktop) {
        display_bind(display);
        glClearBufferfv(GL_COLOR, 0, (const float[4]){0, 0, 0, 1});
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resized->framebuffer);
        glBlitFramebuffer(0, 0, resized->width, resized->height, 0, 0, resized->width,
                          resized->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, resized->framebuffer);
    }
    display_present(display);
}

static scree_status play_frame(runner *runner, rect size, frame *drawn) {
    session *session = runner->def.session;
    const bench_scene *scene = runner->def.scene;
    open_world *shown = runner->open_world;
    const bench_cue cue =
        bench_cue_for(scene, shown->game->terrain, runner->frame, runner->def.frames);
    const double start = finished_ms();
    const double cpu_start = clock_thread_seconds();
    TRY(scene->direct(shown, cue));
    for (int i = 0; i < BENCH_TICKS_PER_FRAME; i++) {
        TRY(open_world_tick(shown));
    }
    TRY(drawing_update_analysis(shown, false));
    TRY(drawing_describe_frame(session, shown, size, 1, drawn));
    const double terrain_start = finished_ms();
    TRY(painter_draw_terrain(shown->painter, drawn));
    record(runner, MEASURE_TERRAIN_MS, finished_ms() - terrain_start);
    TRY(drawing_draw_over_terrain(session, shown, drawn));
    present(runner);
    const double frame_ms = finished_ms() - start;
    record(runner, MEASURE_CPU_MS, (clock_thread_seconds() - cpu_start) * 1000);
    record(runner, MEASURE_FRAME_MS, frame_ms);

    const render_stats stats = renderer_stats(shown->painter->renderer);
    record(runner, MEASURE_DRAW_CALLS, stats.draw_calls + shown->painter->sprite_draw_calls);
    record(runner, MEASURE_UPLOADS, stats.uploads.calls);
    session->pacer.fps = 1000 / frame_ms;
    return status_ok();
}

static scree_status compare(runner *runner, const frame *drawn) {
    if (is_compared(runner, runner->frame)) {
        if (next_comparison_is_full(runner)) {
            const double start = finished_ms();
            TRY(draw_live(runner, *drawn));
            record(runner, MEASURE_LIVE_MS, finished_ms() - start);
        }
        draw_yardsticks(runner, drawn->view, true);
    } else if (is_compared(runner, runner->frame + 1) && next_comparison_is_full(runner)) {
        /* This leaves the timed live pass only one frame's changes to catch up with. */
        TRY(draw_live(runner, *drawn));
    }
    return status_ok();
}

scree_status runner_play_frame(runner *runner) {
    const session *session = runner->def.session;
    rect size = display_bind(session->display);
    if (!session_is_running(session) || rect_empty(size)) {
        return status_fail(SCREE_IO_ERROR, "the bench was stopped before it finished");
    }
    if (!runner->is_warm) {
        return warm_up(runner, size);
    }
    if (runner->def.scene->resizes) {
        TRY(resize(runner, &size));
    }
    frame drawn;
    TRY(play_frame(runner, size, &drawn));
    TRY(compare(runner, &drawn));
    runner->frame++;
    return status_ok();
}

bool runner_is_done(const runner *runner) {
    return runner->frame == runner->def.frames;
}

static double percentile(const runner *runner, int measure, double percent) {
    return samples_tidy(samples_percentile(runner->measures[measure].values,
                                           runner->measures[measure].count, percent));
}

double runner_median(const runner *runner, int measure) {
    return percentile(runner, measure, 50);
}

static double mean(const runner *runner, int measure) {
    return samples_mean(runner->measures[measure].values, runner->measures[measure].count);
}

static json_t *spread(const runner *runner, int measure) {
    return json_pack("{sf sf sf sf}", "median", percentile(runner, measure, 50), "p99",
                     percentile(runner, measure, 99), "max", percentile(runner, measure, 100),
                     "mean", samples_tidy(mean(runner, measure)));
}

json_t *runner_report(const runner *runner) {
    return json_pack(
        "{ss si sf so so so sf sf sf sf sf si si}", "name", runner->def.scene->name, "frames",
        runner->def.frames, "fps", samples_tidy(1000 / mean(runner, MEASURE_FRAME_MS)), "frame_ms",
        spread(runner, MEASURE_FRAME_MS), "terrain_ms", spread(runner, MEASURE_TERRAIN_MS),
        "cpu_ms", spread(runner, MEASURE_CPU_MS), "live_ms", runner_median(runner, MEASURE_LIVE_MS),
        "classic_ms", runner_median(runner, MEASURE_BASELINES + BASELINE_CLASSIC), "multipass_ms",
        runner_median(runner, MEASURE_BASELINES + BASELINE_MULTIPASS), "one_lookup_ms",
        runner_median(runner, MEASURE_BASELINES + BASELINE_ONE_LOOKUP), "copy_ms",
        runner_median(runner, MEASURE_COPY_MS), "draw_calls",
        (int)runner_median(runner, MEASURE_DRAW_CALLS), "uploads",
        (int)runner_median(runner, MEASURE_UPLOADS));
}
