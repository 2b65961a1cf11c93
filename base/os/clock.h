/* clock.h: real time, in seconds from an arbitrary start. */
#ifndef SCREE_CLOCK_H
#define SCREE_CLOCK_H

double clock_seconds(void);

/* Returns early on a signal. */
void clock_sleep_until(double seconds);

#endif
