/* samples.h: timings, and their percentiles. */
#ifndef SCREE_SAMPLES_H
#define SCREE_SAMPLES_H

/* By nearest rank, so always a time that was measured. Sorts `values`; `count` is at least 1. */
double samples_percentile(double *values, int count, double percent);

/* To three decimals, for reports. */
double samples_tidy(double value);

#endif
