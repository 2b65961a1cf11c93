#include "base/os/process.h"

#include <unistd.h>

long process_id(void) {
    return getpid();
}

bool process_has_terminal(FILE *stream) {
    return isatty(fileno(stream));
}
