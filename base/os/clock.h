/* clock.h: real time, and the date. */
#ifndef SCREE_CLOCK_H
#define SCREE_CLOCK_H

#include <time.h>

/* Counts from an arbitrary start, and never goes back. */
double clock_seconds(void);

/* The processor time that the calling thread has used. It stands still while the thread waits. */
double clock_thread_seconds(void);

/* Takes a time of clock_seconds. A signal ends the sleep early. */
void clock_sleep_until(double seconds);

struct timespec clock_date(void);

/* These two break a date into the fields that strftime takes. */
struct tm clock_local_fields(time_t date);
struct tm clock_universal_fields(time_t date);

#endif
