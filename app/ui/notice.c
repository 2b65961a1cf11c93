#include "app/ui/notice.h"

#include "app/platform/console.h"

#include <stdarg.h>
#include <stdio.h>

#define NEWS_SECONDS 4.0
#define ERROR_SECONDS 10.0

void notice_show(notice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->is_error = false;
    notice->seconds_left = NEWS_SECONDS;
}

void notice_warn(notice *notice, const char *text) {
    snprintf(notice->text, sizeof notice->text, "%s", text);
    notice->is_error = true;
    notice->seconds_left = ERROR_SECONDS;
}

bool notice_report(notice *notice, scree_status status) {
    if (status.code) {
        console_say("%s", status.message);
        notice_warn(notice, status.message);
    }
    return status.code != SCREE_OK;
}
