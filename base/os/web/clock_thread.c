/* A browser tells only the real time, so there a thread's waits count too. */
#include "base/os/clock.h"

double clock_thread_seconds(void) {
    return clock_seconds();
}
