/* play_screen.h: the screen on which the player drives and edits. It lies under all others. */
#ifndef SCREE_PLAY_SCREEN_H
#define SCREE_PLAY_SCREEN_H

#include "app/session/play_state.h"

/* Opens the world, looks for its autosave and puts the screen up. It needs no window. `play` must
 * be zeroed. */
scree_status play_screen_open(play_state *play, const session_def *def, display *display);

/* Puts unsaved edits aside and closes the session, however far opening got. */
scree_status play_screen_close(play_state *play);

/* Call every frame, before the ticks. */
void play_screen_update(play_state *play);

/* Call every frame, after the ticks. */
void play_screen_follow_runs(play_state *play);

/* Call when the GL context has been lost. */
void play_screen_forget_graphics(play_state *play);

#endif
