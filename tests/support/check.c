#include "tests/support/check.h"

void fail_msg_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

static bool matches(const char *pattern, const char *name) {
    if (*pattern == '*') {
        return matches(pattern + 1, name) || (*name && matches(pattern, name + 1));
    }
    return *pattern == *name && (!*name || matches(pattern + 1, name + 1));
}

bool select_tests(int argc, char **argv, const struct CMUnitTest *tests, int count) {
    if (argc < 2) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        if (matches(argv[1], tests[i].name)) {
            cmocka_set_test_filter(argv[1]);
            return true;
        }
    }
    print_error("No test is named %s. There are:\n", argv[1]);
    for (int i = 0; i < count; i++) {
        print_error("  %s\n", tests[i].name);
    }
    return false;
}

void check_relation(long double left, const char *relation, long double right, const char *clause,
                    const char *file, int line) {
    const bool holds = strcmp(relation, "!=") == 0 ? left != right
                                                   : (strchr(relation, '<') && left < right) ||
                                                         (strchr(relation, '>') && left > right) ||
                                                         (strchr(relation, '=') && left == right);
    if (!holds) {
        fail_msg_at(file, line, "%s is false: the left is %.20Lg and the right is %.20Lg", clause,
                    left, right);
    }
}

int setting(const char *name, int usual) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}
