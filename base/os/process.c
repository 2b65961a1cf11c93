#include "base/os/process.h"

#include <signal.h>
#include <unistd.h>

long process_id(void) {
    return getpid();
}

bool process_is_running(long id) {
    return kill((pid_t)id, 0) == 0;
}

bool process_has_terminal(FILE *stream) {
    return isatty(fileno(stream));
}
