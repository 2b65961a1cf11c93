/* check.h: cmocka, and the assertions that it lacks. */
#ifndef SCREE_CHECK_H
#define SCREE_CHECK_H

#include "base/array.h"
#include "base/geometry.h"
#include "base/random.h"
#include "base/status.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails the test. cmocka's own failure is not marked as leaving the function. */
#define FAIL(...) (fail_msg_at(__FILE__, __LINE__, __VA_ARGS__))
__attribute__((format(printf, 3, 4))) _Noreturn void fail_msg_at(const char *file, int line,
                                                                 const char *format, ...);

/* Runs a program's tests, or only those that match its one argument, in which * is a wildcard. */
#define RUN_TESTS(tests, setup, teardown)                                                          \
    (select_tests(argc, argv, tests, COUNT_OF(tests))                                              \
         ? cmocka_run_group_tests(tests, setup, teardown)                                          \
         : EXIT_FAILURE)

/* Returns false, and lists the tests' names, if the argument matches none of them. */
bool select_tests(int argc, char **argv, const struct CMUnitTest *tests, int count);

/* For one clause that is true or false. Two numbers are compared with `check` instead. */
#define require(condition) ((condition) ? (void)0 : FAIL("%s is false", #condition))

/* Compares two numbers, as in check(count, >=, 3). A failure prints the clause and both values. */
#define check(left, relation, right)                                                               \
    check_relation((long double)(left), #relation, (long double)(right),                           \
                   #left " " #relation " " #right, __FILE__, __LINE__)
void check_relation(long double left, const char *relation, long double right, const char *clause,
                    const char *file, int line);

#define assert_ok(call) check_ok(call, __FILE__, __LINE__)
#define assert_between(value, least, most)                                                         \
    check_between(value, least, most, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
#define assert_contains(text, part)                                                                \
    (strstr(text, part) ? (void)0 : FAIL("'%s' is not in '%s'", part, text))

static inline void check_ok(scree_status status, const char *file, int line) {
    if (status.code) {
        fail_msg_at(file, line, "%s", status.message);
    }
}

static inline void check_between(double value, double least, double most, const char *name,
                                 const char *file, int line) {
    if (!(value >= least && value <= most)) {
        fail_msg_at(file, line, "%s is %.9g, not from %.9g to %.9g", name, value, least, most);
    }
}

/* An environment variable's number, to run a property test for longer than CI does. */
int setting(const char *name, int usual);

#endif
