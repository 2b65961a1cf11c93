/* clock_thread.c: the part of clock.h that asks the system what a thread has used. */
#include "base/os/clock.h"

double clock_thread_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}
