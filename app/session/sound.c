#include "app/session/sound.h"

#include "app/platform/console.h"

typedef struct feeding {
    synth *synth;
    synth_controls *controls;
    bool silent;
} feeding;

static void make_samples(void *context, float *samples, int count) {
    const feeding *now = context;
    synth_render(now->synth, now->silent ? (synth_controls){0} : *now->controls, samples, count);
    synth_clear_one_offs(now->controls);
}

void sound_feed(sound *sound, synth_controls *controls, bool silent) {
    if (!sound->device_tried && !sound->muted) {
        sound->device_tried = true;
        const scree_status status = audio_open(SYNTH_RATE, false, &sound->device);
        if (status.code) {
            console_say("%s; playing without sound", status.message);
        }
    }
    if (sound->device) {
        audio_feed(sound->device, make_samples,
                   &(feeding){&sound->synth, controls, silent || sound->muted});
    }
}

void sound_release(sound *sound) {
    audio_close(sound->device);
    sound->device = NULL;
}
