/* scale.h: the bench's `scale` part: the same hills from 2,048 to 65,536 texels wide. */
#ifndef SCREE_SCALE_H
#define SCREE_SCALE_H

#include "app/bench/round.h"

/* Loads the worlds, adds "scale" to the results, and gives each world a runner. */
scree_status bench_scale_start(bench_round *round);

/* Adds what the runners measured. */
scree_status bench_scale_finish(bench_round *round);

#endif
