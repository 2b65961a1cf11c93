/* Sound on Windows, through its own waveOut functions. */
#include "app/platform/audio.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <mmsystem.h>

#include <mmreg.h>
#include <stdlib.h>

/* About 90 ms: enough to ride out a slow frame, and short enough to feel attached to the pedal. */
enum { BUFFERS = 8, BUFFER_SAMPLES = 512 };

struct audio {
    HWAVEOUT device;
    WAVEHDR headers[BUFFERS];
    float samples[BUFFERS][BUFFER_SAMPLES];
    bool is_lost;
};

scree_status audio_open(int rate, bool loopback, audio **made) {
    audio *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    const WAVEFORMATEX format = {.wFormatTag = WAVE_FORMAT_IEEE_FLOAT,
                                 .nChannels = 1,
                                 .nSamplesPerSec = (DWORD)rate,
                                 .nAvgBytesPerSec = (DWORD)rate * (DWORD)sizeof(float),
                                 .nBlockAlign = sizeof(float),
                                 .wBitsPerSample = 8 * sizeof(float)};
    if (loopback || waveOutOpen(&fresh->device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL)) {
        free(fresh);
        return status_fail(SCREE_IO_ERROR, "no audio device");
    }
    for (int i = 0; i < BUFFERS; i++) {
        fresh->headers[i] = (WAVEHDR){.lpData = (char *)fresh->samples[i],
                                      .dwBufferLength = sizeof fresh->samples[i]};
        fresh->is_lost |= waveOutPrepareHeader(fresh->device, &fresh->headers[i],
                                               sizeof(WAVEHDR)) != MMSYSERR_NOERROR;
    }
    *made = fresh;
    return status_ok();
}

void audio_close(audio *audio) {
    if (!audio) {
        return;
    }
    waveOutReset(audio->device);
    for (int i = 0; i < BUFFERS; i++) {
        waveOutUnprepareHeader(audio->device, &audio->headers[i], sizeof(WAVEHDR));
    }
    waveOutClose(audio->device);
    free(audio);
}

bool audio_is_connected(const audio *audio) {
    return !audio->is_lost;
}

void audio_feed(audio *audio, audio_source *source, void *context) {
    for (int i = 0; i < BUFFERS && !audio->is_lost; i++) {
        if (!(audio->headers[i].dwFlags & WHDR_INQUEUE)) {
            source(context, audio->samples[i], BUFFER_SAMPLES);
            audio->is_lost = waveOutWrite(audio->device, &audio->headers[i], sizeof(WAVEHDR)) !=
                             MMSYSERR_NOERROR;
        }
    }
}
