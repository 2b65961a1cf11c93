/* notice.h: the one line of news, good or bad, that the HUD shows for a few seconds. */
#ifndef SCREE_NOTICE_H
#define SCREE_NOTICE_H

#include "base/status.h"

#include <stdbool.h>

/* Zeroed, it shows nothing. */
typedef struct notice {
    char text[sizeof(scree_status)];
    bool is_error;
    double seconds_left;
} notice;

__attribute__((format(printf, 2, 3))) void notice_show(notice *notice, const char *format, ...);

/* Shows the text in red, and for longer. */
void notice_warn(notice *notice, const char *text);

/* If `status` is a failure, shows it, prints it on standard error and returns true. */
bool notice_report(notice *notice, scree_status status);

#endif
