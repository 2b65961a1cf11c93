/* worker.h: runs one job at a time on another thread, so that it never stalls a frame. */
#ifndef SCREE_WORKER_H
#define SCREE_WORKER_H

#include "base/status.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef scree_status worker_job(void *context);

/* Zeroed, it is idle. It must not move while busy. */
typedef struct worker {
    bool busy;
    atomic_bool done;
    pthread_t thread;
    worker_job *job;
    void *context;
    scree_status status;
} worker;

/* The worker must be idle. */
scree_status worker_start(worker *worker, worker_job *job, void *context);

/* Returns true once for each job, when it has ended; `status` then says how. With `wait` it blocks
 * until then. */
bool worker_finish(worker *worker, bool wait);

/* Call this from any loop that a job may spend more than a few milliseconds in. A web page has no
 * threads, so its frames are drawn only while the jobs give way. Anywhere else it does nothing. */
void worker_give_way(void);

/* Does the same now and then, for a loop whose steps are too small to be worth a call each. */
#define worker_give_way_at(step) ((step) % 4096 == 0 ? worker_give_way() : (void)0)

#endif
