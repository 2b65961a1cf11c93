/* wide.h: numbers of about 106 bits, each held as the sum of two doubles.
 *
 * The files of this folder define the functions of <math.h> whose results the C standard leaves
 * open, so that a program that links them gets the same bits on every processor. They use only
 * operations that IEEE 754 defines exactly, and never set errno. cmake/Maths.cmake lists them.
 *
 * The sums and products are from Dekker, "A floating-point technique for extending the available
 * precision" (1971), and from Knuth's TwoSum. */
#ifndef SCREE_WIDE_H
#define SCREE_WIDE_H

#include "base/strict_maths.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* Marks the functions that a shared Chipmunk calls. Every other library in the process then gets
 * them too, so they are within one unit in the last place for all arguments. */
#define SHARED_WITH_CHIPMUNK __attribute__((visibility("default")))

typedef struct wide {
    double high, low;
} wide;

static const wide HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

static inline uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double from_bits(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The exponent must be from -1022 to 1023. */
static inline double power_of_two(int exponent) {
    return from_bits((uint64_t)(exponent + 1023) << 52);
}

static inline int nearest_int(double value) {
    return (int)(value + copysign(0.5, value));
}

static inline wide exact_sum(double a, double b) {
    const double sum = a + b, share_of_b = sum - a;
    return (wide){sum, (a - (sum - share_of_b)) + (b - share_of_b)};
}

/* The same in half the steps, for when `larger` is zero or at least as large in magnitude. */
static inline wide ordered_sum(double larger, double smaller) {
    const double sum = larger + smaller;
    return (wide){sum, smaller - (sum - larger)};
}

/* Splits a value into two of 26 bits each, whose products are therefore exact. */
static inline wide halves_of(double value) {
    const double spread = value * (0x1p27 + 1), high = spread - (spread - value);
    return (wide){high, value - high};
}

static inline wide exact_product(double a, double b) {
    const wide p = halves_of(a), q = halves_of(b);
    const double product = a * b;
    return (wide){product,
                  p.high * q.high - product + p.high * q.low + p.low * q.high + p.low * q.low};
}

static inline wide wide_product(wide a, wide b) {
    const wide product = exact_product(a.high, b.high);
    return (wide){product.high, product.low + (a.high * b.low + a.low * b.high)};
}

static inline wide wide_quotient(wide a, wide b) {
    const double inverse = 1 / b.high, guess = a.high * inverse;
    const wide back = exact_product(guess, b.high);
    return (wide){guess, (a.high - back.high - back.low + a.low - guess * b.low) * inverse};
}

static inline double wide_round(wide a) {
    return a.high + a.low;
}

/* Evaluates four terms of a polynomial, the constant first. Estrin's order lets them overlap. */
static inline double cubic(const double terms[4], double x) {
    return terms[0] + terms[1] * x + x * x * (terms[2] + terms[3] * x);
}

static inline double two_cubics(const double terms[8], double x) {
    return cubic(terms, x) + x * x * (x * x) * cubic(terms + 4, x);
}

#endif
