#include "app/save/save_job.h"

#include <stdio.h>

static scree_status write_snapshot(void *context) {
    save_job *job = context;
    job->hash = terrain_full_hash(job->snapshot.terrain);
    return world_save(&job->snapshot, job->path);
}

scree_status save_job_start(save_job *job, const game *source, const char *path) {
    TRY(status_about(path, game_snapshot(source, &job->snapshot)));
    snprintf(job->path, sizeof job->path, "%s", path);
    job->clock = source->terrain->clock;
    const scree_status status = worker_start(&job->worker, write_snapshot, job);
    if (status.code) {
        world_release(&job->snapshot);
    }
    return status_about(path, status);
}

bool save_job_finish(save_job *job, bool wait) {
    const bool finished = worker_finish(&job->worker, wait);
    if (finished) {
        world_release(&job->snapshot);
    }
    return finished;
}
