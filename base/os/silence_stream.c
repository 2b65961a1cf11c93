#include "base/os/silence_stream.h"

#include "base/os/process.h"

#include <fcntl.h>
#include <unistd.h>

int silence_stream_begin(FILE *stream) {
    fflush(stream);
    const int saved = dup(fileno(stream));
    const int sink = saved >= 0 ? open(PROCESS_NULL_DEVICE, O_WRONLY) : -1;
    if (sink >= 0) {
        dup2(sink, fileno(stream));
        close(sink);
    }
    return saved;
}

void silence_stream_end(FILE *stream, int saved) {
    fflush(stream);
    if (saved >= 0) {
        dup2(saved, fileno(stream));
        close(saved);
    }
}
