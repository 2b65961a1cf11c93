#include "app/platform/audio.h"

#include "app/platform/web/browser.h"

#include <stdlib.h>

enum { BLOCK_SAMPLES = 1024 };

struct audio {
    float samples[BLOCK_SAMPLES];
};

scree_status audio_open(int rate, bool loopback, audio **made) {
    if (loopback) {
        return status_fail(SCREE_BAD_ARGUMENT, "a page has no loopback device");
    }
    *made = malloc(sizeof **made);
    browser_open_sound(rate);
    return *made ? status_ok() : status_no_memory();
}

void audio_close(audio *audio) {
    free(audio);
}

bool audio_is_connected(const audio *audio) {
    (void)audio;
    return browser_sound_has_started();
}

void audio_feed(audio *audio, audio_source *source, void *context) {
    for (int wanted = browser_samples_wanted(); wanted > 0; wanted -= BLOCK_SAMPLES) {
        source(context, audio->samples, BLOCK_SAMPLES);
        browser_play(audio->samples, BLOCK_SAMPLES);
    }
}
