#include "app/platform/audio.h"

#include "app/platform/console.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <stdlib.h>

/* About 90 ms: enough to ride out a slow frame, and short enough to feel attached to the pedal. */
enum { BUFFERS = 8, BUFFER_SAMPLES = 512 };

struct audio {
    ALCdevice *device;
    ALCcontext *context;
    ALuint source, buffers[BUFFERS];
    int rate, buffers_used;
};

static bool start(audio *audio, bool loopback) {
    const ALCint loopback_format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                      ALC_MONO_SOFT,
                                      ALC_FORMAT_TYPE_SOFT,
                                      ALC_FLOAT_SOFT,
                                      ALC_FREQUENCY,
                                      audio->rate,
                                      0};
    audio->device = loopback ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
    audio->context =
        audio->device ? alcCreateContext(audio->device, loopback ? loopback_format : NULL) : NULL;
    if (!audio->context || !alcMakeContextCurrent(audio->context)) {
        return false;
    }
    alGenSources(1, &audio->source);
    alGenBuffers(BUFFERS, audio->buffers);
    return alGetError() == AL_NO_ERROR;
}

scree_status audio_open(int rate, bool loopback, audio **made) {
    audio *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    fresh->rate = rate;
    /* With no sound card, ALSA and OpenAL print a screenful. */
    const int saved = console_hush_begin();
    const bool started = start(fresh, loopback);
    console_hush_end(saved);
    if (!started) {
        audio_close(fresh);
        return status_fail(SCREE_IO_ERROR, "no audio device");
    }
    *made = fresh;
    return status_ok();
}

void audio_close(audio *audio) {
    if (!audio) {
        return;
    }
    if (audio->context) {
        alDeleteSources(1, &audio->source);
        alDeleteBuffers(BUFFERS, audio->buffers);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device) {
        alcCloseDevice(audio->device);
    }
    free(audio);
}

bool audio_is_connected(const audio *audio) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(audio->device, ALC_CONNECTED, 1, &connected);
    return connected;
}

static void queue(const audio *audio, ALuint buffer, audio_source *source, void *context) {
    float samples[BUFFER_SAMPLES];
    source(context, samples, BUFFER_SAMPLES);
    alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, samples, sizeof samples, audio->rate);
    alSourceQueueBuffers(audio->source, 1, &buffer);
}

void audio_feed(audio *audio, audio_source *source, void *context) {
    while (audio->buffers_used < BUFFERS) {
        queue(audio, audio->buffers[audio->buffers_used++], source, context);
    }
    ALint played = 0;
    for (alGetSourcei(audio->source, AL_BUFFERS_PROCESSED, &played); played > 0; played--) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(audio->source, 1, &buffer);
        queue(audio, buffer, source, context);
    }
    /* A source that runs dry stops by itself. */
    ALint state = 0;
    alGetSourcei(audio->source, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING) {
        alSourcePlay(audio->source);
    }
}

void audio_capture(audio *audio, float *samples, int count) {
    alcRenderSamplesSOFT(audio->device, samples, count);
}
