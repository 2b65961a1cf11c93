/* sound.h: plays the synthesizer through the sound card, and finds another if that one goes. */
#ifndef SCREE_SOUND_H
#define SCREE_SOUND_H

#include "app/platform/audio.h"
#include "app/view/synth.h"
#include "base/os/worker.h"

/* Zero-initialise. It must not move once it has been fed. */
typedef struct sound {
    bool muted;
    double quietness; /* From 0 for the full volume to 1 for silence. */
    /* The device is opened when sound is first wanted, so a muted run never touches it. */
    bool device_tried;
    bool said_silent; /* The player has been told that there is no device. */
    audio *device;    /* While `opener` is busy, only that thread may touch it. */
    worker opener;
    double next_try_at; /* A time of clock_seconds. */
    synth synth;
} sound;

/* Call every frame. It clears the one-off parts of `controls` once they have been played. */
void sound_feed(sound *sound, synth_controls *controls, bool silent);

void sound_release(sound *sound);

#endif
