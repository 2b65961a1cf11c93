/* triangles.c: the angles and the long side of a right triangle, from two of its sides. */
#include "base/maths/wide.h"

/* The arctangents of 0, 1/8, 2/8 and so on up to 1. */
static const wide ARCTANGENTS[] = {{0, 0},
                                   {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                   {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                   {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                   {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                   {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                   {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                   {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                   {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}};

/* For slopes from 0 to 1. The table gives most of the angle, and Taylor's series the rest. */
static wide gentle_angle(double slope) {
    static const double terms[] = {-1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9,
                                   -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17};
    const int row = (int)(slope * 8);
    const double known = row / 8.0, rest = (slope - known) / (1 + slope * known);
    const wide sum = ordered_sum(ARCTANGENTS[row].high, rest);
    const double square = rest * rest;
    return (wide){sum.high,
                  sum.low + ARCTANGENTS[row].low + rest * square * two_cubics(terms, square)};
}

static wide quarter_turns_less(int quarters, wide angle) {
    const wide rough = ordered_sum(quarters * HALF_PI.high, -angle.high);
    return (wide){rough.high, rough.low + (quarters * HALF_PI.low - angle.low)};
}

double atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    const double rise = fabs(y), run = fabs(x);
    wide angle;
    if (rise == run) {
        /* Two zeros or two infinities cannot be divided. */
        angle = gentle_angle(rise == 0 ? 0 : 1);
    } else {
        angle =
            rise < run ? gentle_angle(rise / run) : quarter_turns_less(1, gentle_angle(run / rise));
    }
    return copysign(wide_round(signbit(x) ? quarter_turns_less(2, angle) : angle), y);
}

double atan(double x) {
    return atan2(x, 1);
}

double asin(double x) {
    return atan2(x, sqrt((1 - x) * (1 + x)));
}

double acos(double x) {
    return atan2(sqrt((1 - x) * (1 + x)), x);
}

/* One step of Newton's method on the exact sum of squares corrects the plain square root. */
double hypot(double x, double y) {
    if (isinf(x) || isinf(y)) {
        return INFINITY;
    }
    const double span = fabs(x) + fabs(y);
    if (x == 0 || y == 0 || isnan(span)) {
        return span;
    }
    /* Scaling keeps the squares from overflowing or vanishing. */
    const int exponent = span > 0x1p400 ? 600 : span < 0x1p-400 ? -600 : 0;
    const double a = x * power_of_two(-exponent), b = y * power_of_two(-exponent);
    const wide first = exact_product(a, a), second = exact_product(b, b);
    const wide sum = exact_sum(first.high, second.high);
    const double root = sqrt(sum.high);
    const wide back = exact_product(root, root);
    const double shortfall = sum.high - back.high + (sum.low + first.low + second.low - back.low);
    return (root + shortfall / (2 * root)) * power_of_two(exponent);
}
