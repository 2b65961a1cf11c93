#include "app/platform/console.h"

#include "base/os/process.h"
#include "base/os/silence_stream.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* This borrows the lock of standard output. Holding that of standard error could deadlock with a
 * library that waits for one of its own threads to print. */
static void lock_console(void) {
    process_lock_stream(stdout);
}

static void unlock_console(void) {
    process_unlock_stream(stdout);
}

int console_hush_begin(void) {
    lock_console();
    return silence_stream_begin(stderr);
}

void console_hush_end(int saved) {
    silence_stream_end(stderr, saved);
    unlock_console();
}

void console_say(const char *format, ...) {
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    /* Messages quote files, whose control characters must not reach the terminal. */
    for (char *at = line; *at; at++) {
        if ((unsigned char)*at < ' ') {
            *at = '?';
        }
    }
    lock_console();
    fprintf(stderr, "scree: %s\n", line);
    unlock_console();
}

scree_status console_print_json(json_t *result) {
    if (!result) {
        return status_no_memory();
    }
    json_dumpf(result, stdout, JSON_REAL_PRECISION(15));
    json_decref(result);
    putchar('\n');
    return console_flush();
}

scree_status console_flush(void) {
    return fflush(stdout) == 0 && !ferror(stdout)
               ? status_ok()
               : status_fail(SCREE_IO_ERROR, "cannot write to standard output: %s",
                             strerror(errno));
}
