#include "base/os/signals.h"

#include <signal.h>
#include <stddef.h>

/* The program's one mutable global: a signal handler can reach nothing else. */
static volatile sig_atomic_t requested;

static void note_signal(int number) {
    (void)number;
    requested = 1;
}

void signals_catch_stop(void) {
    /* Without SA_RESTART, so that a script waiting on standard input wakes up. */
    struct sigaction handler = {.sa_handler = note_signal};
    sigemptyset(&handler.sa_mask);
    sigaction(SIGINT, &handler, NULL);
    sigaction(SIGTERM, &handler, NULL);
    sigaction(SIGHUP, &handler, NULL);
}

void signals_report_write_errors(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool signals_stop_requested(void) {
    return requested;
}
