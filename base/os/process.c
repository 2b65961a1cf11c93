#include "base/os/process.h"

#include <unistd.h>

const char PROCESS_SYSTEM_NAME[] = "Linux";
const char PROCESS_NULL_DEVICE[] = "/dev/null";

unsigned process_begin(void) {
    return 0;
}

void process_end(unsigned begun, const char *failure) {
    (void)begun, (void)failure;
}

void process_lock_stream(FILE *stream) {
    flockfile(stream);
}

void process_unlock_stream(FILE *stream) {
    funlockfile(stream);
}

long process_id(void) {
    return getpid();
}

bool process_has_terminal(FILE *stream) {
    return isatty(fileno(stream));
}
