#include "app/save/save_job.h"

#include <stdio.h>

static scree_status write_snapshot(void *context) {
    save_job *save_job = context;
    save_job->hash = terrain_full_hash(save_job->snapshot.terrain);
    return world_save(&save_job->snapshot, save_job->path);
}

scree_status save_job_start(save_job *save_job, const game *source, const char *path) {
    TRY(status_about(path, game_snapshot(source, &save_job->snapshot)));
    snprintf(save_job->path, sizeof save_job->path, "%s", path);
    save_job->clock = source->terrain->clock;
    const scree_status status = worker_start(&save_job->worker, write_snapshot, save_job);
    if (status.code) {
        world_release(&save_job->snapshot);
    }
    return status_about(path, status);
}

bool save_job_finish(save_job *save_job, bool wait) {
    const bool finished = worker_finish(&save_job->worker, wait);
    if (finished) {
        world_release(&save_job->snapshot);
    }
    return finished;
}
