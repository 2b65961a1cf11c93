/* powers.c: exponentials, logarithms and powers, by Tang's table-driven method. A table gives the
 * function at a nearby point, and a short Taylor series covers the distance from there. */
#include "base/maths/wide.h"

#include <stdbool.h>

enum { STEPS = 32, FIRST_LOGARITHM = 24 };

/* The high part has 36 bits, so its multiples up to 2^17 are exact. */
static const wide LN_2 = {0x1.62e42fefap-1, 0x1.cf79abc9e3b3ap-40};
static const wide LOG2_E = {0x1.71547652b82fep+0, 0x1.777d0ffda0d24p-56};

/* Beyond this either way, an exponential is infinite or zero. */
#define LARGEST_EXPONENT 750

/* 2 to the power of 0, 1/32, 2/32 and so on. */
static const wide POWERS_OF_TWO[STEPS] = {{0x1p+0, 0},
                                          {0x1.059b0d3158574p+0, 0x1.d73e2a475b465p-55},
                                          {0x1.0b5586cf9890fp+0, 0x1.8a62e4adc610bp-54},
                                          {0x1.11301d0125b51p+0, -0x1.6c51039449b3ap-54},
                                          {0x1.172b83c7d517bp+0, -0x1.19041b9d78a76p-55},
                                          {0x1.1d4873168b9aap+0, 0x1.e016e00a2643cp-54},
                                          {0x1.2387a6e756238p+0, 0x1.9b07eb6c70573p-54},
                                          {0x1.29e9df51fdee1p+0, 0x1.612e8afad1255p-55},
                                          {0x1.306fe0a31b715p+0, 0x1.6f46ad23182e4p-55},
                                          {0x1.371a7373aa9cbp+0, -0x1.63aeabf42eae2p-54},
                                          {0x1.3dea64c123422p+0, 0x1.ada0911f09ebcp-55},
                                          {0x1.44e086061892dp+0, 0x1.89b7a04ef80dp-59},
                                          {0x1.4bfdad5362a27p+0, 0x1.d4397afec42e2p-56},
                                          {0x1.5342b569d4f82p+0, -0x1.07abe1db13cadp-55},
                                          {0x1.5ab07dd485429p+0, 0x1.6324c054647adp-54},
                                          {0x1.6247eb03a5585p+0, -0x1.383c17e40b497p-54},
                                          {0x1.6a09e667f3bcdp+0, -0x1.bdd3413b26456p-54},
                                          {0x1.71f75e8ec5f74p+0, -0x1.16e4786887a99p-55},
                                          {0x1.7a11473eb0187p+0, -0x1.41577ee04992fp-55},
                                          {0x1.82589994cce13p+0, -0x1.d4c1dd41532d8p-54},
                                          {0x1.8ace5422aa0dbp+0, 0x1.6e9f156864b27p-54},
                                          {0x1.93737b0cdc5e5p+0, -0x1.75fc781b57ebcp-57},
                                          {0x1.9c49182a3f09p+0, 0x1.c7c46b071f2bep-56},
                                          {0x1.a5503b23e255dp+0, -0x1.d2f6edb8d41e1p-54},
                                          {0x1.ae89f995ad3adp+0, 0x1.7a1cd345dcc81p-54},
                                          {0x1.b7f76f2fb5e47p+0, -0x1.5584f7e54ac3bp-56},
                                          {0x1.c199bdd85529cp+0, 0x1.11065895048ddp-55},
                                          {0x1.cb720dcef9069p+0, 0x1.503cbd1e949dbp-56},
                                          {0x1.d5818dcfba487p+0, 0x1.2ed02d75b3707p-55},
                                          {0x1.dfc97337b9b5fp+0, -0x1.1a5cd4f184b5cp-54},
                                          {0x1.ea4afa2a490dap+0, -0x1.e9c23179c2893p-54},
                                          {0x1.f50765b6e454p+0, 0x1.9d3e12dd8a18bp-54}};

/* The natural logarithms of 24/32, 25/32 and so on up to 48/32. */
static const wide LOGARITHMS[] = {{-0x1.269621134db92p-2, -0x1.e0efadd9db02bp-56},
                                  {-0x1.f991c6cb3b379p-3, -0x1.f665066f980a2p-57},
                                  {-0x1.a93ed3c8ad9e3p-3, -0x1.bcafa9de97203p-57},
                                  {-0x1.5bf406b543db2p-3, 0x1.1f5b44c0df7e7p-61},
                                  {-0x1.1178e8227e47cp-3, 0x1.0e63a5f01c691p-58},
                                  {-0x1.9335e5d594989p-4, 0x1.478a85704ccb7p-58},
                                  {-0x1.08598b59e3a07p-4, 0x1.dd7009902bf32p-58},
                                  {-0x1.0415d89e74444p-5, -0x1.c05cf1d753622p-59},
                                  {0, 0},
                                  {0x1.f829b0e7833p-6, 0x1.33e3f04f1ef23p-60},
                                  {0x1.f0a30c01162a6p-5, 0x1.85f325c5bbacdp-59},
                                  {0x1.6f0d28ae56b4cp-4, -0x1.906d99184b992p-58},
                                  {0x1.e27076e2af2e6p-4, -0x1.61578001e0162p-60},
                                  {0x1.29552f81ff523p-3, 0x1.301771c407dbfp-57},
                                  {0x1.5ff3070a793d4p-3, -0x1.bc60efafc6f6ep-58},
                                  {0x1.9525a9cf456b4p-3, 0x1.d904c1d4e2e26p-57},
                                  {0x1.c8ff7c79a9a22p-3, -0x1.4f689f8434012p-57},
                                  {0x1.fb9186d5e3e2bp-3, -0x1.caaae64f21acbp-57},
                                  {0x1.1675cababa60ep-2, 0x1.ce63eab883717p-61},
                                  {0x1.2e8e2bae11d31p-2, -0x1.8f4cdb95ebdf9p-56},
                                  {0x1.4618bc21c5ec2p-2, 0x1.f42decdeccf1dp-56},
                                  {0x1.5d1bdbf5809cap-2, 0x1.4236383dc7fe1p-56},
                                  {0x1.739d7f6bbd007p-2, -0x1.8c76ceb014b04p-56},
                                  {0x1.89a3386c1425bp-2, -0x1.29639dfbbf0fbp-56},
                                  {0x1.9f323ecbf984cp-2, -0x1.a92e513217f5cp-59}};

/* The number `value` times 2 to the power of `exponent`. */
typedef struct scaled {
    wide value;
    int exponent;
} scaled;

static inline scaled exponential_parts(wide x) {
    static const double terms[] = {1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720};
    const int steps = nearest_int(x.high * (STEPS * LOG2_E.high));
    const int row = (int)((unsigned)steps % STEPS);
    const double rest = x.high - steps * (LN_2.high / STEPS) + (x.low - steps * (LN_2.low / STEPS));
    const double growth = rest + rest * rest * (0.5 + rest * cubic(terms, rest));
    const wide known = POWERS_OF_TWO[row];
    return (scaled){{known.high, known.low + known.high * growth}, (steps - row) / STEPS};
}

static inline double exponential(wide x) {
    if (!(fabs(x.high) < LARGEST_EXPONENT)) {
        return isnan(x.high) ? NAN : x.high > 0 ? INFINITY : 0;
    }
    /* The whole power of two may be out of range when the result is not. */
    const scaled parts = exponential_parts(x);
    const int half = parts.exponent / 2;
    return wide_round(parts.value) * power_of_two(half) * power_of_two(parts.exponent - half);
}

/* Takes a positive, finite number apart, leaving a value from 0.75 to 1.5. */
static inline scaled take_apart(double x) {
    const int boost = x < 0x1p-1022 ? 54 : 0;
    const uint64_t bits = bits_of(x * power_of_two(boost));
    const int exponent = (int)((bits + (UINT64_C(1) << 51)) >> 52) - 1023;
    return (scaled){{from_bits(bits - ((uint64_t)exponent << 52)), 0}, exponent - boost};
}

/* The logarithm of x / known is twice the inverse tanh of the ratio (x - known) / (x + known).
 * This is its series after the first term, which is twice the ratio. */
static inline double logarithm_tail(double ratio) {
    static const double terms[] = {2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9};
    return ratio * (ratio * ratio) * cubic(terms, ratio * ratio);
}

/* For x from 0.75 to 1.5. */
static inline wide logarithm_near_one(double x) {
    const int step = nearest_int(x * STEPS);
    const double known = (double)step / STEPS;
    const wide ratio = wide_quotient((wide){x - known, 0}, exact_sum(x, known));
    const wide start = LOGARITHMS[step - FIRST_LOGARITHM];
    const wide sum = ordered_sum(start.high, 2 * ratio.high);
    const double correction = 2 * ratio.low * (1 + ratio.high * ratio.high);
    return (wide){sum.high, sum.low + start.low + logarithm_tail(ratio.high) + correction};
}

static inline wide logarithm(double x) {
    const scaled parts = take_apart(x);
    const wide rest = logarithm_near_one(parts.value.high);
    const wide sum = ordered_sum(parts.exponent * LN_2.high, rest.high);
    return ordered_sum(sum.high, sum.low + parts.exponent * LN_2.low + rest.low);
}

/* The same in plain doubles, which is quicker and may be two units off in the last place. */
static inline double rough_logarithm(double x) {
    const scaled parts = take_apart(x);
    const int step = nearest_int(parts.value.high * STEPS);
    const double known = (double)step / STEPS;
    const double ratio = (parts.value.high - known) / (parts.value.high + known);
    const wide start = LOGARITHMS[step - FIRST_LOGARITHM];
    return parts.exponent * LN_2.high + start.high +
           (parts.exponent * LN_2.low + start.low + 2 * ratio + logarithm_tail(ratio));
}

static bool has_finite_logarithm(double x) {
    return x > 0 && x < INFINITY;
}

static double special_logarithm(double x) {
    return x == 0 ? -INFINITY : x > 0 ? INFINITY : NAN;
}

SHARED_WITH_CHIPMUNK double exp(double x) {
    return exponential((wide){x, 0});
}

double log(double x) {
    return has_finite_logarithm(x) ? wide_round(logarithm(x)) : special_logarithm(x);
}

double log2(double x) {
    if (!has_finite_logarithm(x)) {
        return special_logarithm(x);
    }
    const scaled parts = take_apart(x);
    const wide rest = wide_product(logarithm_near_one(parts.value.high), LOG2_E);
    const wide sum = ordered_sum(parts.exponent, rest.high);
    return sum.high + (sum.low + rest.low);
}

/* The base must not be negative, and the power must not be zero. */
static inline double unsigned_power(double base, double power) {
    if (base == 1) {
        return 1;
    }
    if (has_finite_logarithm(base) && fabs(power) < 0x1p64) {
        /* Chipmunk raises each joint's bias to the power of the time step, in every step. Such
         * results are so near to 1 that the last digits of the logarithm do not reach them. */
        const double rough = fabs(power) < 1.0 / 16 ? rough_logarithm(base) * power : 1;
        if (fabs(rough) < 1.0 / 8) {
            return exponential((wide){rough, 0});
        }
        return exponential(wide_product(logarithm(base), (wide){power, 0}));
    }
    if (isnan(base) || isnan(power)) {
        return NAN;
    }
    return (base > 1) == (power > 0) ? INFINITY : 0;
}

SHARED_WITH_CHIPMUNK double pow(double x, double y) {
    if (y == 0) {
        return 1;
    }
    const double size = unsigned_power(fabs(x), y);
    if (!signbit(x)) {
        return size;
    }
    if (y != floor(y)) {
        return has_finite_logarithm(-x) ? NAN : size;
    }
    return fabs(fmod(y, 2)) == 1 ? -size : size;
}

double tanh(double x) {
    if (!(fabs(x) < 20)) {
        return isnan(x) ? NAN : copysign(1, x);
    }
    /* Taking 1 from the high part alone keeps the digits of a small result. */
    const scaled parts = exponential_parts((wide){2 * fabs(x), 0});
    const double scale = power_of_two(parts.exponent);
    const double growth = parts.value.high * scale - 1 + parts.value.low * scale;
    return copysign(growth / (growth + 2), x);
}
