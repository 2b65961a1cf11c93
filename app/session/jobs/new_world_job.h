/* new_world_job.h: generates a world and paints its preview, on another thread. */
#ifndef SCREE_NEW_WORLD_JOB_H
#define SCREE_NEW_WORLD_JOB_H

#include "base/os/worker.h"
#include "base/picture.h"
#include "terrain/gen/recipe.h"
#include "terrain/io/world.h"

/* Zeroed, it is idle. Read the results only once worker_finish has returned true. */
typedef struct new_world_job {
    worker worker;
    recipe recipe; /* The recipe of the world that is made, or is being made. */
    world made;
    picture preview;
} new_world_job;

/* The job must be idle. Its earlier results are freed. */
scree_status new_world_job_start(new_world_job *job, const recipe *recipe, int preview_width,
                                 int preview_height);

/* Whether the job, which must be idle, holds the world of this very recipe. */
bool new_world_job_has_made(const new_world_job *job, const recipe *recipe);

/* Waits for the job, and frees its results. It can then be started again. */
void new_world_job_release(new_world_job *job);

#endif
