#include "app/session/sound.h"

#include "app/platform/console.h"
#include "base/os/clock.h"

#define RETRY_SECONDS 2.0

typedef struct feeding {
    synth *synth;
    synth_controls *controls;
    bool silent;
    float gain;
} feeding;

static void make_samples(void *context, float *samples, int count) {
    const feeding *now = context;
    synth_render(now->synth, now->silent ? (synth_controls){0} : *now->controls, samples, count);
    for (int i = 0; i < count; i++) {
        samples[i] *= now->gain;
    }
    synth_clear_one_offs(now->controls);
}

static scree_status replace_device(void *context) {
    sound *sound = context;
    audio_close(sound->device);
    sound->device = NULL;
    return audio_open(SYNTH_RATE, false, &sound->device);
}

static void note_try(sound *sound, scree_status status) {
    if (status.code && !sound->said_silent) {
        sound->said_silent = true;
        console_say("%s; playing without sound", status.message);
    }
    sound->next_try_at = clock_seconds() + RETRY_SECONDS;
}

static bool has_device(const sound *sound) {
    return !sound->opener.busy && sound->device && audio_is_connected(sound->device);
}

/* Opening a device can take longer than a frame, so each try but the first has a thread. */
static void look_for_device(sound *sound) {
    if (!sound->device_tried) {
        sound->device_tried = true;
        note_try(sound, replace_device(sound));
    } else if (worker_finish(&sound->opener, false)) {
        note_try(sound, sound->opener.status);
    } else if (!sound->opener.busy && clock_seconds() >= sound->next_try_at) {
        note_try(sound, worker_start(&sound->opener, replace_device, sound));
    }
}

void sound_feed(sound *sound, synth_controls *controls, bool silent) {
    if (!sound->muted && !has_device(sound)) {
        look_for_device(sound);
    }
    if (has_device(sound)) {
        /* The square makes equal steps of the volume sound about equal. */
        const float volume = (float)(1 - sound->quietness);
        audio_feed(sound->device, make_samples,
                   &(feeding){&sound->synth, controls, silent || sound->muted, volume * volume});
    } else {
        /* Otherwise an old blast would be the first thing heard on the next device. */
        synth_clear_one_offs(controls);
    }
}

void sound_release(sound *sound) {
    worker_finish(&sound->opener, true);
    audio_close(sound->device);
    sound->device = NULL;
}
