/* replay_screen.h: shows a run again. The player's own game stands still under it, untouched. */
#ifndef SCREE_REPLAY_SCREEN_H
#define SCREE_REPLAY_SCREEN_H

#include "app/session/runs/kept_runs.h"

/* Zero-initialise, and then set `runs`, which is borrowed. It must not move. */
typedef struct replay_screen {
    kept_runs *runs;
    replay replay;
    run_choice which;
} replay_screen;

/* If the run cannot be watched, the player is told why. */
void replay_screen_open(replay_screen *screen, run_choice which);

/* It may be closed already. */
void replay_screen_close(replay_screen *screen);

/* Call every frame. */
void replay_screen_update(replay_screen *screen);

#endif
