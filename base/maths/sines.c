/* sines.c: sin, cos and tan. Whole quarter turns are taken off the angle, and Taylor's series
 * gives the sine and cosine of the rest. */
#include "base/maths/wide.h"

/* Compilers turn a sin and a cos of one angle into a call of this, as they did in Chipmunk. */
SHARED_WITH_CHIPMUNK void sincos(double angle, double *sine, double *cosine);

/* An angle as whole quarter turns, and a rest of about an eighth of a turn at most. */
typedef struct reduced {
    unsigned quarters;
    wide rest;
} reduced;

/* Below this, an angle's sine and tangent round to the angle itself. */
#define TINY_ANGLE 0x1p-27

/* Half of pi as a sum. The first three have 33 bits, so their multiples up to 2^20 are exact. */
static const double HALF_PI_PARTS[] = {0x1.921fb544p+0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69,
                                       0x1.b839a252049c1p-104};

/* The binary digits of 2 / pi. The point lies after the two words of zeros. */
static const uint32_t TWO_OVER_PI[] = {
    0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
    0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
    0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
    0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab};

/* Cody and Waite's reduction, for angles below 2^20. */
static inline reduced reduce_moderate(double angle) {
    const int quarters = nearest_int(angle * (1 / HALF_PI.high));
    const wide rough = exact_sum(angle - quarters * HALF_PI_PARTS[0], -quarters * HALF_PI_PARTS[1]);
    const wide fine = exact_sum(rough.high, -quarters * HALF_PI_PARTS[2]);
    return (reduced){(unsigned)quarters,
                     {fine.high, fine.low + rough.low - quarters * HALF_PI_PARTS[3]}};
}

/* The 32 digits of 2 / pi that start `place` digits after the point. */
static uint32_t digits_at(int place) {
    const int word = (place + 64) / 32, shift = (place + 64) % 32;
    return (uint32_t)(((uint64_t)TWO_OVER_PI[word] << 32 | TWO_OVER_PI[word + 1]) >> (32 - shift));
}

/* Payne and Hanek's reduction. The angle is an integer times a power of two, so the early digits
 * of 2 / pi contribute only whole turns, and the late ones nothing that shows. */
static reduced reduce_huge(double angle) {
    enum { WORDS = 6 };
    const uint64_t bits = bits_of(fabs(angle));
    const int exponent = (int)(bits >> 52) - 1075;
    const uint32_t integer[2] = {(uint32_t)bits, (uint32_t)(bits >> 32 & 0xfffff) | 0x100000};

    /* The number of quarter turns, with the point after its first two bits. */
    uint32_t product[WORDS] = {0};
    for (int half = 0; half < 2; half++) {
        uint64_t carry = 0;
        for (int i = WORDS - 1; i >= half; i--) {
            carry += (uint64_t)integer[half] * digits_at(exponent - 2 + 32 * i) + product[i - half];
            product[i - half] = (uint32_t)carry;
            carry >>= 32;
        }
    }
    const unsigned quarters = (product[0] >> 30) + (product[0] >> 29 & 1);
    wide share = {product[0] * 0x1p-30 - quarters, 0};
    for (int i = 1; i < WORDS; i++) {
        const wide sum = exact_sum(share.high, product[i] * power_of_two(-30 - 32 * i));
        share = (wide){sum.high, sum.low + share.low};
    }
    const wide rest = wide_product(share, HALF_PI);
    return angle > 0 ? (reduced){quarters, rest} : (reduced){0 - quarters, {-rest.high, -rest.low}};
}

static inline reduced reduce(double angle) {
    if (fabs(angle) <= HALF_PI.high / 2) {
        return (reduced){0, {angle, 0}};
    }
    if (fabs(angle) < 0x1p20) {
        return reduce_moderate(angle);
    }
    return isfinite(angle) ? reduce_huge(angle) : (reduced){0, {NAN, 0}};
}

static inline wide small_sine(wide angle) {
    static const double terms[] = {
        -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
    const double x = angle.high, square = x * x;
    return (wide){x, x * square * two_cubics(terms, square) + angle.low * (1 - square / 2)};
}

static inline wide small_cosine(wide angle) {
    static const double terms[] = {
        1.0 / 24,        -1.0 / 720,         1.0 / 40320,          -1.0 / 3628800,
        1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000, -1.0 / 6402373705728000};
    const double x = angle.high, square = x * x;
    const wide start = ordered_sum(1, -square / 2);
    return (wide){start.high,
                  start.low + (square * square * two_cubics(terms, square) - x * angle.low)};
}

static inline double sine_of(reduced angle) {
    const double size =
        wide_round(angle.quarters & 1 ? small_cosine(angle.rest) : small_sine(angle.rest));
    return angle.quarters & 2 ? -size : size;
}

static inline double cosine_of(reduced angle) {
    return sine_of((reduced){angle.quarters + 1, angle.rest});
}

SHARED_WITH_CHIPMUNK double sin(double x) {
    return fabs(x) < TINY_ANGLE ? x : sine_of(reduce(x));
}

SHARED_WITH_CHIPMUNK double cos(double x) {
    return cosine_of(reduce(x));
}

void sincos(double angle, double *sine, double *cosine) {
    const reduced parts = reduce(angle);
    *sine = fabs(angle) < TINY_ANGLE ? angle : sine_of(parts);
    *cosine = cosine_of(parts);
}

double tan(double x) {
    if (fabs(x) < TINY_ANGLE) {
        return x;
    }
    const reduced angle = reduce(x);
    const wide rise = small_sine(angle.rest), run = small_cosine(angle.rest);
    const wide sine = ordered_sum(rise.high, rise.low), cosine = ordered_sum(run.high, run.low);
    return angle.quarters & 1 ? -wide_round(wide_quotient(cosine, sine))
                              : wide_round(wide_quotient(sine, cosine));
}
