/* analysis_job.h: keeps the overlay's analysis up with the edits, from snapshots on another
 * thread. */
#ifndef SCREE_ANALYSIS_JOB_H
#define SCREE_ANALYSIS_JOB_H

#include "app/game/game.h"
#include "app/view/analysis_overlay.h"
#include "base/os/worker.h"

typedef struct analysis_result {
    analysis analysis;
    analysis_overlay overlay;
} analysis_result;

/* Zero-initialise. It must not move. */
typedef struct analysis_job {
    worker worker;
    /* Only what the analysis reads is copied: the density, the water, the course, and the layers if
     * one is slippery. Each grid of a large world costs the frame a millisecond or two. */
    scree_terrain snapshot;
    /* The best run, or NULL. With it goes a copy of the course as it was made, because digging in
     * play takes nothing from what the run proves. */
    ghost *best;
    scree_terrain course;
    analysis_result shown; /* It is empty at first. */
    /* Between jobs this is the result that was shown before. The next job frees it, because that
     * can take a frame's time. */
    analysis_result working;
    bool started;
    uint64_t clock, edit_clock; /* The terrain's clocks at the last snapshot. */
} analysis_job;

/* Call for every frame that shows it. With `wait`, the analysis that is shown is of the world as it
 * is now. */
scree_status analysis_job_update(analysis_job *job, const game *game, bool wait);

/* Whether releasing it would not have to wait. */
bool analysis_job_has_stopped(analysis_job *job);
void analysis_job_release(analysis_job *job);

#endif
