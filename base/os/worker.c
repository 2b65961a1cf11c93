#include "base/os/worker.h"

#include <string.h>

static void *work(void *context) {
    worker *worker = context;
    worker->status = worker->job(worker->context);
    atomic_store(&worker->done, true);
    return NULL;
}

scree_status worker_start(worker *worker, worker_job *job, void *context) {
    worker->job = job;
    worker->context = context;
    atomic_store(&worker->done, false);
    const int error = pthread_create(&worker->thread, NULL, work, worker);
    worker->busy = !error;
    return error ? status_fail(SCREE_IO_ERROR, "cannot start a thread: %s", strerror(error))
                 : status_ok();
}

bool worker_finish(worker *worker, bool wait) {
    if (!worker->busy || (!wait && !atomic_load(&worker->done))) {
        return false;
    }
    pthread_join(worker->thread, NULL);
    worker->busy = false;
    return true;
}

void worker_give_way(void) {
}
