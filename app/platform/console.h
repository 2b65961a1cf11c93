/* console.h: prints results on standard output, and everything else on standard error. */
#ifndef SCREE_CONSOLE_H
#define SCREE_CONSOLE_H

#include "base/status.h"

#include <jansson.h>

/* Prints one line on standard error. */
__attribute__((format(printf, 1, 2))) void console_say(const char *format, ...);

/* Silences standard error around a call into a library that prints. Any thread may do so, because
 * the other threads' messages wait until the end. The first returns what the second needs. */
int console_hush_begin(void);
void console_hush_end(int saved);

/* Prints one line of JSON on standard output, and takes the reference to it. NULL is reported as
 * running out of memory. */
scree_status console_print_json(json_t *result);

/* Flushes standard output, and reports whether all of it was written. */
scree_status console_flush(void);

#endif
