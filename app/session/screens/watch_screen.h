/* watch_screen.h: the screen of a script or the bench, which the player can stop but not steer. */
#ifndef SCREE_WATCH_SCREEN_H
#define SCREE_WATCH_SCREEN_H

#include "app/session/screens/screens.h"

/* Its state is the session. */
extern const screen_kind watch_screen;

#endif
