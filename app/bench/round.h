/* round.h: runners that are compared with each other. They play in turns, so that a spell in which
 * the machine is slow falls on them all alike. */
#ifndef SCREE_ROUND_H
#define SCREE_ROUND_H

#include "app/bench/runner.h"

enum { BENCH_MOST_RUNNERS = 3 };

typedef struct bench_round {
    session *session; /* Borrowed. */
    json_t *results;  /* Those of the whole bench, so far. */
    int frames;       /* Each runner plays this many. */
    int frames_per_turn;
    runner runners[BENCH_MOST_RUNNERS];
    runner_kit kits[BENCH_MOST_RUNNERS];
    yardsticks yardsticks; /* They are made when they are first needed. */
    int count;
    int playing, played_in_turn; /* Whose turn it is, and how far that has got. */
} bench_round;

/* Takes `played`. */
scree_status bench_round_add(bench_round *round, world *played, const bench_scene *scene,
                             bool compared);

/* A round with no runners is done too. */
bool bench_round_is_done(const bench_round *round);

scree_status bench_round_play_frame(bench_round *round);

/* Stops the runners and forgets them. */
void bench_round_clear(bench_round *round);

/* Does that too, and frees what is kept from round to round. */
void bench_round_release(bench_round *round);

#endif
