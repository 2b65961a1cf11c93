#include "app/view/synth.h"

#include "base/geometry.h"

#define IDLE_HERTZ 44.0 /* How often the engine fires when it idles. */
#define TOP_HERTZ 168.0
#define LOAD_HERTZ 12.0 /* The throttle raises the pitch by this before the wheels speed up. */
#define WHINE_RATIO 6.3
#define GLIDE_HERTZ 3.0 /* How fast the sound follows the controls. Any faster would click. */
#define THUMP_FADE_HERTZ 2.4
#define BOOM_FADE_HERTZ 0.55
#define GRAINS_PER_SECOND 70.0
#define GRAIN_FADE_HERTZ 22.0
#define SPLASH_FADE_HERTZ 0.9
#define BUBBLES_PER_SECOND 26.0
#define BUBBLE_FADE_HERTZ 9.0
#define BUBBLE_RISE 14.0 /* A bubble's pitch grows at this rate, as a share each second. */
#define CEILING 0.9

/* One step of a one-pole low-pass filter. */
static double low_pass(double *state, double input, double hertz) {
    *state += (input - *state) * fmin(1, 2 * PI * hertz / SYNTH_RATE);
    /* Decaying for ever would reach the denormal numbers, which are slow. */
    *state = fabs(*state) < 1e-9 ? 0 : *state;
    return *state;
}

static double engine_sample(synth *synth, double noise) {
    const double hertz = lerp(IDLE_HERTZ, TOP_HERTZ, synth->revs) + LOAD_HERTZ * synth->load;
    /* The crank turns once for every two firings. One is louder, which makes the beat uneven. */
    synth->crank = fraction(synth->crank + hertz / 2 / SYNTH_RATE);
    synth->whine = fraction(synth->whine + hertz * WHINE_RATIO / SYNTH_RATE);
    const double firing = 4 * PI * synth->crank;
    const double lope = 1 + 0.22 * sin(firing / 2);
    /* Modulating a sine's phase with the same sine adds harmonics, and more of them under load. */
    const double growl =
        sin(firing + (0.9 + 1.1 * synth->load) * sin(firing) + 0.35 * sin(3 * firing));
    const double tone = 0.55 * sin(firing) + 0.65 * growl;
    const double rasp = noise * fmax(0, sin(firing)) * (0.25 + 0.6 * synth->load);
    const double body =
        low_pass(&synth->muffled, tone * lope + rasp, 320 + 900 * synth->load + 500 * synth->revs);
    const double whine = 0.018 * synth->revs * sin(2 * PI * synth->whine);
    return synth->engine * (body * (0.12 + 0.18 * synth->load + 0.05 * synth->revs) + whine);
}

static double ground_sample(synth *synth, double noise) {
    if (random_between(&synth->random, 0, SYNTH_RATE) < GRAINS_PER_SECOND) {
        synth->grain = random_between(&synth->random, 0.3, 1);
    }
    const double grain = low_pass(&synth->grain, 0, GRAIN_FADE_HERTZ);
    const double rumble = low_pass(&synth->rumble, noise, 160);
    const double hiss = low_pass(&synth->hiss, noise, 2600);
    const double scrape =
        low_pass(&synth->scrape, hiss, 1100) - low_pass(&synth->scrape_floor, hiss, 260);
    return synth->rolling * (0.55 * rumble + 0.07 * hiss * grain) +
           synth->skidding * 0.16 * hiss * (0.5 + grain) +
           synth->sliding *
               (synth->sliding * 1.2 * rumble + 0.35 * scrape + hiss * (0.05 + 0.2 * grain)) +
           synth->digging * (0.7 * rumble + scrape * (0.25 + 1.3 * grain));
}

/* A landing is a sine of falling pitch, with a burst of gravel at its start. */
static double thump_sample(synth *synth) {
    const double level = low_pass(&synth->thump, 0, THUMP_FADE_HERTZ);
    synth->thump_phase = fraction(synth->thump_phase + (42 + 60 * level) / SYNTH_RATE);
    return level * (0.55 * sin(2 * PI * synth->thump_phase) + 1.1 * level * synth->scrape);
}

/* A blast is a roar that grows duller as it dies away, over a deep sine of falling pitch. */
static double boom_sample(synth *synth, double noise) {
    const double level = low_pass(&synth->boom, 0, BOOM_FADE_HERTZ);
    const double hertz = 140 + 2200 * level * level * level;
    const double roar = low_pass(&synth->roar_muffled, low_pass(&synth->roar, noise, hertz), hertz);
    synth->boom_phase = fraction(synth->boom_phase + (30 + 45 * level * level) / SYNTH_RATE);
    return level * (3.5 * roar + 0.7 * level * sin(2 * PI * synth->boom_phase));
}

/* Water is a band of noise, and bubbles, each of which is a short sine of rising pitch. */
static double water_sample(synth *synth, double noise) {
    const double splash = low_pass(&synth->splash, 0, SPLASH_FADE_HERTZ);
    const double level = fmax(splash, 0.5 * synth->rushing);
    if (level == 0) {
        return 0;
    }
    if (synth->bubble < 0.1 && random_between(&synth->random, 0, SYNTH_RATE) < BUBBLES_PER_SECOND) {
        synth->bubble = random_between(&synth->random, 0.3, 1);
        synth->bubble_hertz = random_between(&synth->random, 280, 900);
        synth->bubble_phase = 0;
    }
    synth->bubble_hertz *= 1 + BUBBLE_RISE * synth->bubble / SYNTH_RATE;
    synth->bubble_phase = fraction(synth->bubble_phase + synth->bubble_hertz / SYNTH_RATE);
    const double bubble =
        low_pass(&synth->bubble, 0, BUBBLE_FADE_HERTZ) * sin(2 * PI * synth->bubble_phase);
    const double wash = low_pass(&synth->wash, noise, 1500 + 2500 * splash) -
                        low_pass(&synth->wash_floor, noise, 350);
    return level * (0.8 * wash + 0.2 * bubble);
}

void synth_render(synth *synth, synth_controls controls, float *samples, int count) {
    if (controls.thump > synth->thump) {
        synth->thump_phase = synth->thump < 0.05 ? 0 : synth->thump_phase;
        synth->thump = fmin(1, controls.thump);
    }
    synth->boom = fmax(synth->boom, fmin(1, controls.boom));
    synth->splash = fmax(synth->splash, fmin(1, controls.splash));
    for (int i = 0; i < count; i++) {
        low_pass(&synth->rushing, controls.rushing, GLIDE_HERTZ);
        low_pass(&synth->engine, controls.engine, GLIDE_HERTZ);
        low_pass(&synth->revs, clamp(controls.revs, 0, 1.3), GLIDE_HERTZ);
        low_pass(&synth->load, controls.load, GLIDE_HERTZ);
        low_pass(&synth->rolling, controls.rolling, GLIDE_HERTZ);
        low_pass(&synth->skidding, controls.skidding, GLIDE_HERTZ);
        low_pass(&synth->digging, controls.digging, GLIDE_HERTZ);
        low_pass(&synth->sliding, controls.sliding, GLIDE_HERTZ);
        const double noise = random_between(&synth->random, -1, 1);
        double mix = engine_sample(synth, noise);
        mix += ground_sample(synth, noise);
        mix += thump_sample(synth);
        mix += boom_sample(synth, noise);
        mix += water_sample(synth, noise);
        samples[i] = (float)(CEILING * tanh(mix));
    }
}
