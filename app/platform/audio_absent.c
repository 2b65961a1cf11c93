/* audio.h for a build without OpenAL. Opening fails, so nothing else is ever reached. */
#include "app/platform/audio.h"

#include <string.h>

scree_status audio_open(int rate, bool loopback, audio **made) {
    (void)rate, (void)loopback, (void)made;
    return status_fail(SCREE_IO_ERROR, "this build has no OpenAL");
}

void audio_close(audio *audio) {
    (void)audio;
}

bool audio_is_connected(const audio *audio) {
    (void)audio;
    return false;
}

void audio_feed(audio *audio, audio_source *source, void *context) {
    (void)audio, (void)source, (void)context;
}

void audio_capture(audio *audio, float *samples, int count) {
    (void)audio;
    memset(samples, 0, (size_t)count * sizeof *samples);
}
