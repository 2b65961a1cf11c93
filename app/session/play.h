/* play.h: the game in a window, until the player or a signal ends it. */
#ifndef SCREE_PLAY_H
#define SCREE_PLAY_H

#include "app/session/session.h"

scree_status play_run(const session_def *def);

#endif
