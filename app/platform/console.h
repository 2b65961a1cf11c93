/* console.h: prints results on standard output, and everything else on standard error. */
#ifndef SCREE_CONSOLE_H
#define SCREE_CONSOLE_H

#include "base/status.h"

#include <jansson.h>

/* Prints one line on standard error. */
__attribute__((format(printf, 1, 2))) void console_say(const char *format, ...);

/* Prints one line of JSON on standard output, and takes the reference to it. NULL is reported as
 * running out of memory. */
scree_status console_print_json(json_t *result);

/* Flushes standard output, and reports whether all of it was written. */
scree_status console_flush(void);

#endif
