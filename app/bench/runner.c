#include "app/bench/runner.h"

#include "app/bench/samples.h"
#include "app/session/drawing.h"
#include "base/os/clock.h"

#include <stdlib.h>

enum { WARM_UP_FRAMES = 8 };

scree_status runner_start(runner *started, session *session, world *played,
                          const bench_scene *scene, int frames, bool with_baselines) {
    *started =
        (runner){.session = session, .scene = scene, .frames = frames, .frame = -WARM_UP_FRAMES};
    TRY(open_world_create(played, session->open_world->scene.camera.aspect, &started->open_world));
    for (int i = 0; i < MEASURES; i++) {
        started->measures[i] = calloc((size_t)frames, sizeof(double));
        if (!started->measures[i]) {
            return status_no_memory();
        }
    }
    return with_baselines ? baselines_create(&session->theme, &started->baselines) : status_ok();
}

void runner_stop(runner *runner) {
    for (int i = 0; i < MEASURES; i++) {
        free(runner->measures[i]);
    }
    baselines_destroy(runner->baselines);
    open_world_destroy(runner->open_world);
}

/* Waits for the GPU, so that the time is that of finished work. */
static double finished_ms(void) {
    glFinish();
    return clock_seconds() * 1000;
}

static scree_status play_frame(runner *runner, rect size, frame *drawn, double *measured) {
    session *session = runner->session;
    open_world *open_world = runner->open_world;
    /* The warm-up runs through the whole scene in a few frames. */
    const bench_cue cue = runner->frame < 0
                              ? bench_cue_for(runner->scene, open_world->game->terrain,
                                              -1 - runner->frame, WARM_UP_FRAMES)
                              : bench_cue_for(runner->scene, open_world->game->terrain,
                                              runner->frame, runner->frames);
    const double start = finished_ms();
    TRY(runner->scene->direct(open_world, cue));
    for (int i = 0; i < BENCH_TICKS_PER_FRAME; i++) {
        TRY(open_world_tick(open_world));
    }
    TRY(drawing_describe_frame(session, open_world, size, 1, drawn));
    const double terrain_start = finished_ms();
    TRY(painter_draw_terrain(open_world->painter, drawn));
    measured[MEASURE_TERRAIN_MS] = finished_ms() - terrain_start;
    TRY(drawing_draw_over_terrain(session, open_world, drawn));
    display_present(session->display);
    measured[MEASURE_FRAME_MS] = finished_ms() - start;

    const render_stats stats = renderer_stats(open_world->painter->renderer);
    measured[MEASURE_DRAW_CALLS] = stats.draw_calls + open_world->painter->sprite_draw_calls;
    measured[MEASURE_UPLOADS] = stats.uploads.calls;
    session->pacer.fps = 1000 / measured[MEASURE_FRAME_MS];
    return status_ok();
}

scree_status runner_play_frame(runner *runner) {
    session *session = runner->session;
    const rect size = display_bind(session->display);
    if (!session_is_running(session) || rect_empty(size)) {
        return status_fail(SCREE_IO_ERROR, "the bench was stopped before it finished");
    }
    double measured[MEASURES] = {0};
    frame drawn;
    TRY(play_frame(runner, size, &drawn, measured));
    for (double done = 0; runner->frame == -1 && done < 1;) {
        TRY(renderer_warm_up(runner->open_world->painter->renderer, &drawn.view, RENDER_LIVE,
                             &done));
    }
    if (runner->baselines) {
        baselines_prepare(runner->baselines, runner->open_world->game->terrain, &drawn.view);
        for (int i = 0; i < BASELINE_COUNT; i++) {
            const double start = finished_ms();
            baselines_draw(runner->baselines, (baseline)i);
            measured[MEASURE_BASELINES + i] = finished_ms() - start;
        }
    }
    for (int i = 0; runner->frame >= 0 && i < MEASURES; i++) {
        runner->measures[i][runner->frame] = measured[i];
    }
    runner->frame++;
    return status_ok();
}

bool runner_is_done(const runner *runner) {
    return runner->frame == runner->frames;
}

static double percentile(const runner *runner, int measure, double percent) {
    return samples_tidy(samples_percentile(runner->measures[measure], runner->frames, percent));
}

double runner_median(const runner *runner, int measure) {
    return percentile(runner, measure, 50);
}

static json_t *spread(const runner *runner, int measure) {
    return json_pack("{sf sf sf}", "median", percentile(runner, measure, 50), "p99",
                     percentile(runner, measure, 99), "max", percentile(runner, measure, 100));
}

json_t *runner_report(const runner *runner) {
    double total_ms = 0;
    for (int i = 0; i < runner->frames; i++) {
        total_ms += runner->measures[MEASURE_FRAME_MS][i];
    }
    return json_pack("{ss si sf so so sf sf sf si si}", "name", runner->scene->name, "frames",
                     runner->frames, "fps", samples_tidy(1000 * runner->frames / total_ms),
                     "frame_ms", spread(runner, MEASURE_FRAME_MS), "terrain_ms",
                     spread(runner, MEASURE_TERRAIN_MS), "classic_ms",
                     runner_median(runner, MEASURE_BASELINES + BASELINE_CLASSIC), "multipass_ms",
                     runner_median(runner, MEASURE_BASELINES + BASELINE_MULTIPASS), "one_lookup_ms",
                     runner_median(runner, MEASURE_BASELINES + BASELINE_ONE_LOOKUP), "draw_calls",
                     (int)runner_median(runner, MEASURE_DRAW_CALLS), "uploads",
                     (int)runner_median(runner, MEASURE_UPLOADS));
}
