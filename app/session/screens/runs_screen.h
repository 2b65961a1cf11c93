/* runs_screen.h: the list of the open world's runs, from which each is watched or saved. */
#ifndef SCREE_RUNS_SCREEN_H
#define SCREE_RUNS_SCREEN_H

#include "app/session/screens/replay_screen.h"

/* It has no state of its own, and borrows the screen that it opens replays in. */
void runs_screen_open(replay_screen *watching);

#endif
