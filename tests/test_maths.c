/* The functions of base/maths, against the C library's long double ones. */
#include "tests/support/check.h"

#include <float.h>

void sincos(double angle, double *sine, double *cosine);

enum { SAMPLES = 40000 };

/* Errors are in units in the last place. `low` and `high` bound the usual arguments. */
static const struct {
    const char *name;
    double (*ours)(double);
    long double (*reference)(long double);
    double low, high, most_error;
} unary[] = {
    {"sin", sin, sinl, -20, 20, 1},     {"cos", cos, cosl, -20, 20, 1},
    {"tan", tan, tanl, -20, 20, 1.5},   {"asin", asin, asinl, -1, 1, 3},
    {"acos", acos, acosl, -1, 1, 3},    {"atan", atan, atanl, -5, 5, 2},
    {"exp", exp, expl, -760, 720, 1},   {"log", log, logl, 0.5, 2, 0.6},
    {"log2", log2, log2l, 0.5, 2, 0.6}, {"tanh", tanh, tanhl, -2, 2, 4},
};

static const struct {
    const char *name;
    double (*ours)(double, double);
    long double (*reference)(long double, long double);
    double most_error;
} binary[] = {{"atan2", atan2, atan2l, 2}, {"hypot", hypot, hypotl, 1}, {"pow", pow, powl, 1}};

/* Each is tried with both signs. 0x1.6ac5b262ca1ffp+849 is the double nearest to a multiple of
 * half of pi. */
static const double SPECIAL[] = {0,          DBL_TRUE_MIN,
                                 DBL_MIN,    1e-200,
                                 0x1p-27,    0.5,
                                 0.75,       1 - DBL_EPSILON / 2,
                                 1,          1 + DBL_EPSILON,
                                 1.5,        PI / 4,
                                 PI / 2,     PI,
                                 2,          3,
                                 20,         709.78,
                                 709.79,     745.13,
                                 745.14,     1024,
                                 1074,       0x1p20,
                                 0x1p53 - 1, 0x1p53,
                                 0x1p62,     0x1p64,
                                 1e200,      0x1.6ac5b262ca1ffp+849,
                                 DBL_MAX,    INFINITY,
                                 NAN};

static double special(int index) {
    return index & 1 ? -SPECIAL[index / 2] : SPECIAL[index / 2];
}

/* Any bits at all, so that every exponent is as likely as any other. */
static double any_double(random_stream *random) {
    const uint64_t bits = random_next(random);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value - value == 0 ? value : 1;
}

static double error_of(double got, long double exact) {
    if (isnan(got) || isnan(exact)) {
        return isnan(got) && isnan(exact) ? 0 : INFINITY;
    }
    if (!signbit(got) != !signbit(exact)) {
        return INFINITY;
    }
    if (isinf(got) || fabsl(exact) > DBL_MAX || exact == 0) {
        return got == (double)exact ? 0 : INFINITY;
    }
    const int exponent = max_int(ilogbl(exact), DBL_MIN_EXP - 1);
    return (double)ldexpl(fabsl(got - exact), DBL_MANT_DIG - 1 - exponent);
}

static void check_unary(int row, double x) {
    const double got = unary[row].ours(x), error = error_of(got, unary[row].reference(x));
    if (!(error <= unary[row].most_error)) {
        FAIL("%s(%a) is %a, which is %g units off", unary[row].name, x, got, error);
    }
}

static void check_binaries(double x, double y) {
    for (int row = 0; row < COUNT_OF(binary); row++) {
        const double got = binary[row].ours(x, y),
                     error = error_of(got, binary[row].reference(x, y));
        if (!(error <= binary[row].most_error)) {
            FAIL("%s(%a, %a) is %a, which is %g units off", binary[row].name, x, y, got, error);
        }
    }
}

TEST(functions_of_one_argument_are_accurate_everywhere) {
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    for (int row = 0; row < COUNT_OF(unary); row++) {
        for (int i = 0; i < SAMPLES; i++) {
            const double usual = random_between(&random, unary[row].low, unary[row].high);
            check_unary(row, usual);
            check_unary(row, ldexp(usual, i % 64 - 40));
            check_unary(row, any_double(&random));
        }
    }
}

TEST(angles_beside_whole_quarter_turns_keep_their_digits) {
    for (int quarters = 1; quarters < 1500000; quarters += 1 + quarters / 2000) {
        for (int row = 0; row < COUNT_OF(unary); row++) {
            check_unary(row, quarters * (PI / 2));
        }
    }
}

TEST(functions_of_two_arguments_are_accurate_everywhere) {
    random_stream random = {(uint64_t)setting("SCREE_SEED", 1)};
    for (int i = 0; i < SAMPLES; i++) {
        const double usual = random_between(&random, -4, 4), any = any_double(&random);
        check_binaries(usual, random_between(&random, -4, 4));
        check_binaries(exp(8 * usual), random_between(&random, -0.07, 0.07));
        check_binaries(usual, i % 200 - 100);
        check_binaries(any, any_double(&random));
        check_binaries(any, any / 4 * usual);
        /* A power near the limits of the range magnifies the error of its logarithm most. */
        const double base = 1 + ldexp(usual, -2 - i % 8);
        check_binaries(base, random_between(&random, -760, 720) / log(base));
        check_binaries(fabs(any), random_between(&random, -760, 720) / log(fabs(any)));
    }
}

TEST(zeros_infinities_and_limits_give_the_standard_results) {
    for (int i = 0; i < 2 * COUNT_OF(SPECIAL); i++) {
        for (int row = 0; row < COUNT_OF(unary); row++) {
            check_unary(row, special(i));
        }
        for (int j = 0; j < 2 * COUNT_OF(SPECIAL); j++) {
            check_binaries(special(i), special(j));
        }
    }
}

TEST(results_that_a_double_can_hold_are_exact) {
    for (int exponent = -1074; exponent <= 1023; exponent++) {
        check(pow(2, exponent), ==, ldexp(1, exponent));
        check(log2(ldexp(1, exponent)), ==, exponent);
    }
    for (int n = 2; n < 2000; n++) {
        check(pow(n, 1), ==, n);
        check(pow(-n, 3), ==, -1.0 * n * n * n);
        check(pow(n * n, 0.5), ==, n);
        check(hypot(n * n - 1, 2 * n), ==, n * n + 1);
    }
    check(pow(10, 22), ==, 1e22);
    check(exp(0), ==, 1);
    check(cos(0), ==, 1);
    check(acos(0), ==, PI / 2);
    check(atan2(0, -1), ==, PI);
}

/* Whether a compiler joins the two calls must make no difference. */
TEST(sincos_gives_the_bits_of_sin_and_cos) {
    random_stream random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        const double angle = i & 1 ? any_double(&random) : random_between(&random, -9, 9);
        double joined[2];
        sincos(angle, &joined[0], &joined[1]);
        const double apart[2] = {sin(angle), cos(angle)};
        assert_memory_equal(joined, apart, sizeof apart);
    }
}

TEST(fmin_and_fmax_put_minus_zero_first_and_pass_over_nan) {
    static const double pairs[][2] = {{-0.0, 0.0}, {-0.0, -0.0}, {-2, 1}, {3, 3}, {1, INFINITY}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        for (int first = 0; first < 2; first++) {
            const double x = pairs[i][first], y = pairs[i][1 - first];
            const double sorted[2] = {fmin(x, y), fmax(x, y)};
            assert_memory_equal(sorted, pairs[i], sizeof sorted);
            check(fmin(x, NAN), ==, x);
            check(fmin(NAN, x), ==, x);
            check(fmax(x, NAN), ==, x);
            check(fmax(NAN, x), ==, x);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_of_one_argument_are_accurate_everywhere),
        cmocka_unit_test(angles_beside_whole_quarter_turns_keep_their_digits),
        cmocka_unit_test(functions_of_two_arguments_are_accurate_everywhere),
        cmocka_unit_test(zeros_infinities_and_limits_give_the_standard_results),
        cmocka_unit_test(results_that_a_double_can_hold_are_exact),
        cmocka_unit_test(sincos_gives_the_bits_of_sin_and_cos),
        cmocka_unit_test(fmin_and_fmax_put_minus_zero_first_and_pass_over_nan),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
