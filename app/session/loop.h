/* loop.h: runs a session in real time, in its window, with sound. */
#ifndef SCREE_LOOP_H
#define SCREE_LOOP_H

#include "app/platform/audio.h"
#include "app/session/pacer.h"
#include "app/session/session.h"

typedef struct loop {
    session *session;
    pacer pacer;
    audio *audio;
    bool audio_tried;
    synth synth;
} loop;

/* Opens the session's window. */
scree_status loop_start(loop *loop, session *session);
void loop_stop(loop *loop);

/* Runs the ticks that are owed, up to the game's tick `until`. */
scree_status loop_advance(loop *loop, uint64_t until);

/* Shows a frame, feeds the sound, and waits until the next frame is due. */
scree_status loop_present(loop *loop);

/* Polls the window, if there is one, for a run that the player can stop but not steer. */
void loop_watch_for_quit(session *session);

/* False once the player or a signal has asked to quit. */
bool loop_running(const session *session);

#endif
