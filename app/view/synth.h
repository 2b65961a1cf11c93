/* synth.h: makes all of the game's sound, from oscillators and filtered noise. */
#ifndef SCREE_SYNTH_H
#define SCREE_SYNTH_H

#include "base/random.h"

#include <stdbool.h>

enum { SYNTH_RATE = 44100 };

/* Amounts run from 0 to 1. All zero is silence. */
typedef struct synth_controls {
    bool engine;
    double revs, load;
    double rolling, skidding, digging, sliding;
    double thump, boom; /* These start the sound of one landing, or one blast, of this force. */
    double rushing;     /* Running water. */
    double splash;      /* This starts the sound of one splash. */
} synth_controls;

/* It is ready to use when it is all zero. */
typedef struct synth {
    random_stream random;
    double engine, revs, load, rolling, skidding, digging, sliding; /* The controls, smoothed. */
    double crank, whine;                                            /* Phases, in turns. */
    double thump, thump_phase, grain;
    double boom, boom_phase, roar, roar_muffled;
    double rumble, hiss, scrape, scrape_floor, muffled; /* Filter states. */
    double rushing, splash, wash, wash_floor;
    double bubble, bubble_hertz, bubble_phase;
} synth;

/* Writes `count` mono samples. A soft limiter keeps them between -1 and 1. */
void synth_render(synth *synth, synth_controls controls, float *samples, int count);

/* Call this once the controls have been played, so that a thump or a boom is not started twice. */
static inline void synth_clear_one_offs(synth_controls *controls) {
    controls->thump = controls->boom = controls->splash = 0;
}

#endif
