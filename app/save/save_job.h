/* save_job.h: writes a snapshot of a world on another thread, so that saving never stalls a frame.
 */
#ifndef SCREE_SAVE_JOB_H
#define SCREE_SAVE_JOB_H

#include "app/game/game.h"
#include "base/os/worker.h"
#include "terrain/io/world.h"

/* Zeroed, it is idle. It must not move while it is busy. */
typedef struct save_job {
    worker worker;
    world snapshot;
    char path[FILE_PATH_MAX];
    /* The clock and the terrain_full_hash of what was written. Read them once it has finished. */
    uint64_t clock, hash;
} save_job;

/* The job must be idle. */
scree_status save_job_start(save_job *job, const game *source, const char *path);

/* Returns true once for each save, when it has ended; the worker's status then says how. With
 * `wait` it blocks until then. */
bool save_job_finish(save_job *job, bool wait);

#endif
