/* runner.h: plays a bench scene, and times each frame. */
#ifndef SCREE_RUNNER_H
#define SCREE_RUNNER_H

#include "app/bench/baselines.h"
#include "app/bench/scenes.h"
#include "app/bench/screen_copy.h"
#include "app/session/session.h"

#include <jansson.h>

/* The measures before MEASURE_LIVE_MS are taken in every frame. The rest are the comparisons, which
 * are slow, and are taken in only some frames. */
enum {
    MEASURE_FRAME_MS,
    MEASURE_TERRAIN_MS,
    MEASURE_CPU_MS,
    MEASURE_DRAW_CALLS,
    MEASURE_UPLOADS,
    MEASURE_LIVE_MS,
    MEASURE_COPY_MS,
    MEASURE_BASELINES /* There is one for each baseline, in milliseconds. */
};
enum { MEASURES = MEASURE_BASELINES + BASELINE_COUNT };

/* What a runner draws with. It is kept from scene to scene, so that no shader is compiled again.
 * Zero-initialise it. */
typedef struct runner_kit {
    painter *painter;
    /* The live pass has a painter to itself, so that it neither warms nor spoils the other. */
    painter *live_painter;
} runner_kit;

/* The plain ways of filling the screen, which all the runners share. */
typedef struct yardsticks {
    baselines *baselines;
    screen_copy copy;
} yardsticks;

/* Everything in it is borrowed. */
typedef struct runner_def {
    session *session; /* It lends its display, theme and screens. */
    const bench_scene *scene;
    int frames;
    runner_kit *kit;
    const yardsticks *yardsticks; /* If this is NULL, no comparisons are made. */
} runner_def;

/* Zero-initialise; then it can be stopped however far starting got. */
typedef struct runner {
    runner_def def;
    open_world *open_world;
    render_target resized; /* The framebuffer of a scene that resizes. */
    bool is_warm;
    int frame;
    struct {
        double *values;
        int count;
    } measures[MEASURES];
} runner;

/* Takes `played`. */
scree_status runner_start(runner *runner, const runner_def *def, world *played);
void runner_stop(runner *runner);

/* The first calls only warm up, by compiling the shaders and showing the world as it opens. */
scree_status runner_play_frame(runner *runner);
bool runner_is_done(const runner *runner);

double runner_median(const runner *runner, int measure);

/* Returns NULL when memory runs out. */
json_t *runner_report(const runner *runner);

#endif
