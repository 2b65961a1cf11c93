/* browser.h: the JavaScript that this folder's C calls. imports.js passes each call on to the
 * modules in page/. */
#ifndef SCREE_BROWSER_H
#define SCREE_BROWSER_H

#include <stdbool.h>

/* It is false under Node, where none of the other functions may be called. */
bool browser_exists(void);

/* These have the same numbers in page/turns.js. */
typedef enum browser_turn {
    TURN_FRAME = 0,
    TURN_SPARE_TIME = 1,
    TURN_EVENTS = 2 /* Nothing can be drawn, but an event cannot wait. */
} browser_turn;

/* Hands the thread to the browser until it wants a frame or, if `has_work`, has time to spare. No
 * frame comes while the page is hidden or its context is lost. */
browser_turn browser_wait(bool has_work, bool wants_frame_at_once);

/* Gives the events since the last call, as a JSON array that the caller frees. */
char *browser_take_events(void);

int browser_width(void);
int browser_height(void);
bool browser_has_lost_context(void);

/* Gives the name of the GPU, which WebGL keeps out of GL_RENDERER. It lasts for ever. */
const char *browser_renderer(void);

/* Lifts the loading screen, if it is still there. */
void browser_present(void);
void browser_toggle_full_screen(void);
void browser_set_title(const char *title);
void browser_set_clipboard(const char *text);

/* Starts to download one of the site's files, and returns a number for it. */
int browser_fetch(const char *name);

/* Returns the file's size, 0 while it is on its way, or -1 if it cannot be had. */
int browser_fetched_size(int number);

/* Forgets the download, after copying the file to `bytes` unless that is NULL. */
void browser_end_fetch(int number, void *bytes);

/* Sound starts at the player's first press. Until then no samples are wanted. */
void browser_open_sound(int rate);
bool browser_sound_has_started(void);
int browser_samples_wanted(void);
void browser_play(const float *samples, int count);

#endif
