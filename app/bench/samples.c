#include "app/bench/samples.h"

#include "base/geometry.h"

#include <assert.h>
#include <stdlib.h>

static int compare(const void *a, const void *b) {
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

double samples_percentile(double *values, int count, double percent) {
    assert(count >= 1);
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[clamp_int((int)ceil(percent * count / 100) - 1, 0, count - 1)];
}

double samples_mean(const double *values, int count) {
    assert(count >= 1);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum / count;
}

double samples_tidy(double value) {
    return round(value * 1000) / 1000;
}
