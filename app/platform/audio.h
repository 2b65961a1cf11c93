/* audio.h: streams mono sound to OpenAL. Without OpenAL at build time, opening fails politely. */
#ifndef SCREE_AUDIO_H
#define SCREE_AUDIO_H

#include "base/status.h"

#include <stdbool.h>

typedef struct audio audio;

typedef void audio_source(void *context, float *samples, int count);

/* A loopback device plays into memory, through audio_capture, instead of to a sound card. */
scree_status audio_open(int rate, bool loopback, audio **made);
void audio_close(audio *audio);

/* A device that has been unplugged never comes back. Close it and open another. */
bool audio_is_connected(const audio *audio);

/* Tops the queue up from `source`. Call every frame. */
void audio_feed(audio *audio, audio_source *source, void *context);

/* Mixes the next samples of a loopback device. */
void audio_capture(audio *audio, float *samples, int count);

#endif
