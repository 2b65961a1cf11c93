/* fibers.h: shares a page's one thread between the program and its workers' jobs.
 *
 * Threads need shared memory, which a browser allows only if the server sends special headers. So
 * each job has a stack of its own instead, and runs until it calls worker_give_way. */
#ifndef SCREE_FIBERS_H
#define SCREE_FIBERS_H

#include <stdbool.h>

bool fibers_are_busy(void);

/* Lets the jobs take turns until this time of clock_seconds, or until all have ended. */
void fibers_run_until(double seconds);

#endif
