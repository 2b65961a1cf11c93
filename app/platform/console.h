/* console.h: the program's two voices: results on standard output, all else on standard error. */
#ifndef SCREE_CONSOLE_H
#define SCREE_CONSOLE_H

#include "base/status.h"

#include <jansson.h>

/* One line on standard error. */
__attribute__((format(printf, 1, 2))) void console_say(const char *format, ...);

/* One line of JSON on standard output. Takes the reference; NULL is out of memory. */
scree_status console_print_json(json_t *result);

/* Flushes standard output, and reports whether all of it was written. */
scree_status console_flush(void);

#endif
