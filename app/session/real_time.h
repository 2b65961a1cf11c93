/* real_time.h: runs a session at the speed of the clock, in its window and with sound.
 *
 * A frame is real_time_begin_frame, then real_time_advance, then real_time_present. */
#ifndef SCREE_REAL_TIME_H
#define SCREE_REAL_TIME_H

#include "app/platform/platform.h"
#include "app/session/session.h"

/* Opens the session's window. The frames that follow get the shaders ready, and the game does not
 * tick until they have. */
scree_status real_time_start(session *session);

void real_time_begin_frame(session *session);

/* Runs the ticks that are owed, but stops at the game's tick `until`. */
scree_status real_time_advance(session *session, uint64_t until);

/* Shows a frame, feeds the sound, and says when the next frame is due. */
scree_status real_time_present(session *session, next_frame *next);

#endif
