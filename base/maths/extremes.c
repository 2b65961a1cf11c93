/* extremes.c: fmin and fmax. The standard lets them return either of 0 and -0, and processors
 * differ. Here -0 is the lesser, because copysign and atan2 can tell the two apart. */
#include "base/maths/wide.h"

double fmin(double x, double y) {
    if (islessgreater(x, y)) {
        return x < y ? x : y;
    }
    return isnan(x) ? y : isnan(y) ? x : from_bits(bits_of(x) | bits_of(y));
}

double fmax(double x, double y) {
    if (islessgreater(x, y)) {
        return x > y ? x : y;
    }
    return isnan(x) ? y : isnan(y) ? x : from_bits(bits_of(x) & bits_of(y));
}
