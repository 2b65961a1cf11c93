/* samples.h: timings, and their percentiles. */
#ifndef SCREE_SAMPLES_H
#define SCREE_SAMPLES_H

/* Uses the nearest-rank method, so the result is always one of the values. It sorts `values`, and
 * `count` must be at least 1. */
double samples_percentile(double *values, int count, double percent);

double samples_mean(const double *values, int count);

/* Rounds to three decimal places, for reports. */
double samples_tidy(double value);

#endif
