#include "app/bench/round.h"

#include <assert.h>

scree_status bench_round_add(bench_round *round, world *played, const bench_scene *scene,
                             bool compared) {
    assert(round->count < BENCH_MOST_RUNNERS);
    yardsticks *yardsticks = &round->yardsticks;
    const runner_def def = {round->session, scene, round->frames, &round->kits[round->count],
                            compared ? yardsticks : NULL};
    TRY(runner_start(&round->runners[round->count++], &def, played));
    if (compared && !yardsticks->baselines) {
        TRY(baselines_create(&round->session->theme, &yardsticks->baselines));
        const rect size = display_bind(round->session->display);
        TRY(screen_copy_init(&yardsticks->copy, max_int(size.x1, 1), max_int(size.y1, 1)));
    }
    return status_ok();
}

/* The runners are of one length, so the first to find its turn with nothing to play ends the
 * round. */
bool bench_round_is_done(const bench_round *round) {
    return round->count == 0 || runner_is_done(&round->runners[round->playing]);
}

scree_status bench_round_play_frame(bench_round *round) {
    runner *playing = &round->runners[round->playing];
    const bool was_warm = playing->is_warm;
    TRY(runner_play_frame(playing));
    /* Warm-ups differ in length, so they do not count towards a turn. */
    if (!was_warm) {
        return status_ok();
    }
    if (++round->played_in_turn == round->frames_per_turn || runner_is_done(playing)) {
        round->playing = (round->playing + 1) % round->count;
        round->played_in_turn = 0;
    }
    return status_ok();
}

void bench_round_clear(bench_round *round) {
    while (round->count > 0) {
        runner_stop(&round->runners[--round->count]);
    }
    round->playing = round->played_in_turn = 0;
}

void bench_round_release(bench_round *round) {
    bench_round_clear(round);
    for (int i = 0; i < BENCH_MOST_RUNNERS; i++) {
        painter_destroy(round->kits[i].painter);
        painter_destroy(round->kits[i].live_painter);
    }
    baselines_destroy(round->yardsticks.baselines);
    screen_copy_release(&round->yardsticks.copy);
}
