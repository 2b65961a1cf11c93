/* player.h: plays the real window with real key and mouse events, through xdotool.
 *
 * The game records to played.txt, and that is how a test sees what it has done so far. Tests wait
 * for what they expect and never for a length of time. */
#ifndef SCREE_PLAYER_H
#define SCREE_PLAYER_H

#include "tests/support/process.h"

typedef struct player {
    pid_t game;
    char window[32];
} player;

/* Returns once the first frame is up and the window has the focus. */
player player_start(const char *arguments);

/* Does the same for a game that shows a panel before its recording begins. */
player player_start_unrecorded(const char *arguments);

/* xdotool commands, in which W stands for the window. */
__attribute__((format(printf, 2, 3))) void player_do(const player *player, const char *format, ...);

/* Waits for a button with this caption to be drawn, and moves the mouse onto it. `across` is 0 for
 * its left end and 1 for its right. */
void player_point_at(const player *player, const char *caption, double across);

/* Does the same, and clicks its middle. */
void player_click(const player *player, const char *caption);

/* Waits until a shell condition holds. */
__attribute__((format(printf, 1, 2))) void await(const char *format, ...);

/* Waits for a recorded line that matches an extended regular expression. */
void await_recorded(const char *pattern);

/* Waits until the game has run some more ticks, by tapping a key that changes nothing much. */
void player_let_run(const player *player, int ticks);

/* Presses Ctrl+Q and requires a clean exit. */
outcome player_quit(const player *player);

/* Replays played.txt, requires the hash that it ended on, and then runs more lines, parted by
 * ';'. */
outcome player_replay(const char *arguments, const char *lines);

#endif
