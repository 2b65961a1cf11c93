/* sound.h: plays the synthesizer through the sound card. */
#ifndef SCREE_SOUND_H
#define SCREE_SOUND_H

#include "app/platform/audio.h"
#include "app/view/synth.h"

/* Zero-initialise. */
typedef struct sound {
    bool muted;
    bool device_tried; /* The device is opened when sound is first wanted, so a muted run never
                          touches it. */
    audio *device;
    synth synth;
} sound;

/* Call every frame. It clears the one-off parts of `controls` once they have been played. */
void sound_feed(sound *sound, synth_controls *controls, bool silent);

void sound_release(sound *sound);

#endif
