#include "app/save/save_job.h"

#include <stdio.h>

static scree_status write_snapshot(void *context) {
    saver *saver = context;
    saver->hash = terrain_full_hash(saver->snapshot.terrain);
    return world_save(&saver->snapshot, saver->path);
}

scree_status saver_start(saver *saver, const game *source, const char *path) {
    TRY(status_about(path, game_snapshot(source, &saver->snapshot)));
    snprintf(saver->path, sizeof saver->path, "%s", path);
    saver->clock = source->terrain->clock;
    const scree_status status = worker_start(&saver->worker, write_snapshot, saver);
    if (status.code) {
        world_release(&saver->snapshot);
    }
    return status_about(path, status);
}

bool saver_finish(saver *saver, bool wait) {
    const bool finished = worker_finish(&saver->worker, wait);
    if (finished) {
        world_release(&saver->snapshot);
    }
    return finished;
}
