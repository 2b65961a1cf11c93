#include "base/os/worker.h"

#include "base/os/clock.h"
#include "base/os/web/fibers.h"

#include <emscripten.h>
#include <emscripten/fiber.h>
#include <math.h>
#include <stdlib.h>

/* Asyncify saves the locals of a waiting job apart from its C stack. */
enum { STACK_BYTES = 2 << 20, LOCALS_BYTES = 128 << 10 };

typedef struct fiber {
    _Alignas(16) char stack[STACK_BYTES];
    char locals[LOCALS_BYTES], callers_locals[LOCALS_BYTES];
    emscripten_fiber_t context, caller;
    worker *worker;
    double gives_way_at;
    struct fiber *next;
} fiber;

/* These stand in for the system's own list of threads. */
static fiber *waiting, *running;

static void do_job(worker *worker) {
    worker->status = worker->job(worker->context);
    atomic_store(&worker->done, true);
}

static void enter(void *context) {
    fiber *own = context;
    do_job(own->worker);
    emscripten_fiber_swap(&own->context, &own->caller);
}

static void join_queue(fiber *joining) {
    fiber **end = &waiting;
    while (*end) {
        end = &(*end)->next;
    }
    joining->next = NULL;
    *end = joining;
}

/* Gives a turn to the fiber that `link` points to. One job may do this while it waits for
 * another. */
static void resume(fiber **link, double until) {
    fiber *resumed = *link, *outer = running;
    *link = resumed->next;
    resumed->gives_way_at = until;
    running = resumed;
    emscripten_fiber_init_from_current_context(&resumed->caller, resumed->callers_locals,
                                               LOCALS_BYTES);
    emscripten_fiber_swap(&resumed->caller, &resumed->context);
    running = outer;
    if (atomic_load(&resumed->worker->done)) {
        free(resumed);
    } else {
        join_queue(resumed);
    }
}

scree_status worker_start(worker *worker, worker_job *job, void *context) {
    worker->job = job;
    worker->context = context;
    atomic_store(&worker->done, false);
    if (emscripten_has_asyncify()) {
        fiber *fresh = aligned_alloc(_Alignof(fiber), sizeof *fresh);
        if (!fresh) {
            return status_no_memory();
        }
        fresh->worker = worker;
        emscripten_fiber_init(&fresh->context, enter, fresh, fresh->stack, STACK_BYTES,
                              fresh->locals, LOCALS_BYTES);
        join_queue(fresh);
    } else {
        do_job(worker); /* The command line has no frames to keep up. */
    }
    worker->busy = true;
    return status_ok();
}

bool worker_finish(worker *worker, bool wait) {
    if (!worker->busy || (!wait && !atomic_load(&worker->done))) {
        return false;
    }
    fiber **link = &waiting;
    while (*link && (*link)->worker != worker) {
        link = &(*link)->next;
    }
    if (*link) {
        resume(link, INFINITY);
    }
    worker->busy = false;
    return true;
}

void worker_give_way(void) {
    if (running && clock_seconds() >= running->gives_way_at) {
        emscripten_fiber_swap(&running->context, &running->caller);
    }
}

bool fibers_are_busy(void) {
    return waiting != NULL;
}

void fibers_run_until(double seconds) {
    while (waiting && clock_seconds() < seconds) {
        resume(&waiting, seconds);
    }
}
