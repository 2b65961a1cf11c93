#include "app/bench/round.h"

#include <assert.h>

scree_status bench_round_add(bench_round *round, world *played, const bench_scene *scene,
                             bool with_baselines) {
    assert(round->count < BENCH_MOST_RUNNERS);
    return runner_start(&round->runners[round->count++], round->session, played, scene,
                        round->frames, with_baselines);
}

/* The runners are of one length, so the first to find its turn with nothing to play ends the round.
 */
bool bench_round_is_done(const bench_round *round) {
    return round->count == 0 || runner_is_done(&round->runners[round->playing]);
}

scree_status bench_round_play_frame(bench_round *round) {
    runner *playing = &round->runners[round->playing];
    TRY(runner_play_frame(playing));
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
