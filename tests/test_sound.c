/* The synthesizer, as it is heard through OpenAL. */
#include "app/platform/audio.h"
#include "app/view/synth.h"
#include "tests/support/check.h"

typedef struct speaker {
    synth synth;
    synth_controls controls;
} speaker;

static void speak(void *context, float *samples, int count) {
    speaker *source = context;
    synth_render(&source->synth, source->controls, samples, count);
}

typedef struct heard {
    double hertz, peak, loudness;
} heard;

/* Plays through OpenAL's loopback device, and measures the last half second of one. */
static heard listen(synth_controls controls) {
    enum { BLOCK = 441, KEPT = SYNTH_RATE / 2 };
    audio *device = NULL;
    if (strstr(audio_open(SYNTH_RATE, true, &device).message, "no OpenAL")) {
        skip();
    }
    require(device);
    speaker source = {.controls = controls};
    float samples[KEPT];
    heard result = {0};
    for (int at = 0; at < SYNTH_RATE; at += BLOCK) {
        audio_feed(device, speak, &source);
        audio_capture(device, samples + at % KEPT, BLOCK);
    }
    audio_close(device);
    for (int i = 0; i < KEPT; i++) {
        result.peak = fmax(result.peak, fabsf(samples[i]));
        result.loudness += fabsf(samples[i]) / (double)KEPT;
    }
    double strongest = 0;
    for (int hertz = 30; hertz < 400; hertz += 2) {
        vec sum = {0, 0};
        for (int i = 0; i < KEPT; i += 8) {
            sum = vec_along(sum, vec_from_angle(2 * PI * hertz * i / SYNTH_RATE), samples[i]);
        }
        result.hertz = vec_length(sum) > strongest ? hertz : result.hertz;
        strongest = fmax(strongest, vec_length(sum));
    }
    return result;
}

TEST(the_engines_pitch_rises_with_revs_and_its_loudness_with_load) {
    double below = 0;
    for (int i = 0; i <= 4; i++) {
        const heard now = listen((synth_controls){.engine = true, .revs = i / 4.0});
        assert_between(now.hertz, below + 15, 400);
        below = now.hertz;
    }
    const heard coasting = listen((synth_controls){.engine = true, .revs = 0.5});
    assert_between(listen((synth_controls){.engine = true, .revs = 0.5, .load = 1}).loudness,
                   1.3 * coasting.loudness, 1);
}

TEST(each_sound_is_audible_nothing_clips_and_no_controls_are_silence) {
    const synth_controls sounds[] = {
        {.rolling = 1}, {.skidding = 1}, {.digging = 1},
        {.sliding = 1}, {.thump = 1},    {.boom = 1},
        {.rushing = 1}, {.splash = 1},   {true, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1}};
    for (int i = 0; i < COUNT_OF(sounds); i++) {
        assert_between(listen(sounds[i]).peak, 0.03, 0.95);
    }
    assert_near(listen((synth_controls){0}).peak, 0, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engines_pitch_rises_with_revs_and_its_loudness_with_load),
        cmocka_unit_test(each_sound_is_audible_nothing_clips_and_no_controls_are_silence),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
