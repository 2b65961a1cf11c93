#include "base/os/clock.h"

static double read_seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_seconds(void) {
    return read_seconds(CLOCK_MONOTONIC);
}

double clock_thread_seconds(void) {
    /* A browser has no such clock, so there the waits count too. */
    return read_seconds(clock_getres(CLOCK_THREAD_CPUTIME_ID, &(struct timespec){0}) == 0
                            ? CLOCK_THREAD_CPUTIME_ID
                            : CLOCK_MONOTONIC);
}

void clock_sleep_until(double seconds) {
    const double left = seconds - clock_seconds();
    if (left > 0) {
        const time_t whole = (time_t)left;
        nanosleep(&(struct timespec){whole, (long)((left - (double)whole) * 1e9)}, NULL);
    }
}

struct timespec clock_date(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

struct tm clock_local_fields(time_t date) {
    struct tm fields = {0};
    localtime_r(&date, &fields);
    return fields;
}

struct tm clock_universal_fields(time_t date) {
    struct tm fields = {0};
    gmtime_r(&date, &fields);
    return fields;
}
