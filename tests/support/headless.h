/* headless.h: the game as a player has it, with all its screens, but in no window. */
#ifndef SCREE_HEADLESS_H
#define SCREE_HEADLESS_H

#include "app/session/screens/play_screen.h"
#include "tests/support/check.h"

/* It needs no OpenGL until it is given a display. */
play_state *headless_open(session_def def);
void headless_open_display(play_state *play);
void headless_close(play_state *play);

/* Draws all but the terrain, which is slow, as in a window of this size. That lists the buttons.
 * Returns the frame's view. */
viewport headless_draw_interface(play_state *play, int width, int height);

void headless_ask(play_state *play, action action);

/* Gives the topmost button of the last frame that has this caption and is in sight, or NULL. */
const ui_button *headless_find_button(const play_state *play, const char *caption);

/* Gives the middle of that button, which there must be. */
vec headless_place_of(const play_state *play, const char *caption);

#endif
