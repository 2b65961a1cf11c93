/* None of the libraries that print is linked into the web's program. */
#include "base/os/silence_stream.h"

int silence_stream_begin(FILE *stream) {
    (void)stream;
    return -1;
}

void silence_stream_end(FILE *stream, int saved) {
    (void)stream, (void)saved;
}
