/* runner.h: plays a bench scene, and times each frame. */
#ifndef SCREE_RUNNER_H
#define SCREE_RUNNER_H

#include "app/bench/baselines.h"
#include "app/bench/scenes.h"
#include "app/session/session.h"

#include <jansson.h>

/* What is measured in each frame: these, then each baseline's milliseconds. */
enum {
    MEASURE_FRAME_MS,
    MEASURE_TERRAIN_MS,
    MEASURE_DRAW_CALLS,
    MEASURE_UPLOADS,
    MEASURE_BASELINES
};
enum { MEASURES = MEASURE_BASELINES + BASELINE_COUNT };

/* Zero-initialise; then it can be stopped however far starting got. */
typedef struct runner {
    session *session;
    const bench_scene *scene;
    open_world *open_world;
    baselines *baselines; /* NULL if they are not timed. */
    int frames;
    int frame; /* Negative during the warm-up. */
    double *measures[MEASURES];
} runner;

/* Takes `played`. Borrows the session's display, theme and screens. */
scree_status runner_start(runner *runner, session *session, world *played, const bench_scene *scene,
                          int frames, bool with_baselines);
void runner_stop(runner *runner);

scree_status runner_play_frame(runner *runner);
bool runner_is_done(const runner *runner);

double runner_median(const runner *runner, int measure);

/* Returns NULL when memory runs out. */
json_t *runner_report(const runner *runner);

#endif
