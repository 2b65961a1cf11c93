#include "app/keep/saver.h"

#include <stdio.h>
#include <string.h>

static void *write_snapshot(void *context) {
    saver *saver = context;
    saver->status = world_save(&saver->snapshot, saver->path);
    saver->hash = terrain_full_hash(saver->snapshot.terrain);
    atomic_store(&saver->done, true);
    return NULL;
}

scree_status saver_start(saver *saver, const game *source, const char *path) {
    TRY(status_about(path, game_snapshot(source, &saver->snapshot)));
    snprintf(saver->path, sizeof saver->path, "%s", path);
    saver->clock = source->terrain->clock;
    atomic_store(&saver->done, false);
    const int error = pthread_create(&saver->thread, NULL, write_snapshot, saver);
    if (error) {
        world_release(&saver->snapshot);
        return status_fail(SCREE_IO_ERROR, "%s: cannot start saving: %s", path, strerror(error));
    }
    saver->busy = true;
    return status_ok();
}

bool saver_finish(saver *saver, bool wait) {
    if (!saver->busy || (!wait && !atomic_load(&saver->done))) {
        return false;
    }
    pthread_join(saver->thread, NULL);
    world_release(&saver->snapshot);
    saver->busy = false;
    return true;
}
