#include "base/status.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

scree_status status_format(scree_code code, const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    /* The cause comes last and a long path must not push it out, so the middle is what is cut. */
    scree_status status = {.code = code};
    const size_t length = strlen(text);
    const size_t room = sizeof status.message - 1;
    if (length <= room) {
        memcpy(status.message, text, length);
    } else {
        const int half = (int)(room - 3) / 2;
        snprintf(status.message, sizeof status.message, "%.*s...%.*s", half, text, half,
                 text + length - half);
    }
    return status;
}
