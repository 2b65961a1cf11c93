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

/* Only the latest star ever needs to take more of the name. */
static bool matches(const char *pattern, const char *name) {
    const char *after_star = NULL, *taken = name;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            taken = name;
        } else if (*pattern == *name) {
            pattern++, name++;
        } else if (after_star) {
            pattern = after_star;
            name = ++taken;
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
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
