/* save_job.h: writes a snapshot of a world on another thread, so that saving never stalls a frame.
 */
#ifndef SCREE_SAVE_JOB_H
#define SCREE_SAVE_JOB_H

#include "app/game/game.h"
#include "base/os/worker.h"
#include "terrain/io/world.h"

/* Zeroed, it is idle. It must not move while busy. */
typedef struct save_job {
    worker worker;
    world snapshot;
    char path[FILE_PATH_MAX];
    uint64_t clock, hash; /* Of the terrain that was written; valid once it has finished. */
} save_job;

/* It must be idle. */
scree_status save_job_start(save_job *save_job, const game *source, const char *path);

/* True once for each save, when it has ended with the worker's status. Blocks until then if `wait`
 * is set. */
bool save_job_finish(save_job *save_job, bool wait);

#endif
