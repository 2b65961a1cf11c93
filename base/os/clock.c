#include "base/os/clock.h"

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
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
