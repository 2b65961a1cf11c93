/* web_page.h: what the program asks of the web page that it runs in.
 *
 * On a desktop there is no page, and the requests do nothing. */
#ifndef SCREE_WEB_PAGE_H
#define SCREE_WEB_PAGE_H

#include <stdbool.h>

/* A page cannot quit, and the player cannot reach its files except by downloading them. */
bool web_page_exists(void);

/* The framebuffer's pixels for one CSS pixel. It is 1 on a desktop. */
double web_page_density(void);

/* Whether the last press was a finger's or, before any press, whether the device has no mouse. */
bool web_page_is_touched(void);

/* Covers the game with the page's own loading bar, until the next frame is presented. */
void web_page_show_progress(const char *caption, double share);

/* Says where the text field that has the focus lies, in pixels. A tap there brings up a phone's
 * keyboard. All zeros mean that there is no such field. */
void web_page_set_text_place(double x0, double y0, double x1, double y1);

/* Opens the browser's picker. The file that the player chooses comes as a drop. */
void web_page_pick_file(void);

/* These give a file to the browser's downloads. The second then removes the page's own copy. */
void web_page_download(const char *path);
void web_page_hand_over(const char *path);

/* Makes a reload come back to the world's file, or else to the level, or else to the sandbox. Each
 * is empty if there is none. */
void web_page_set_address(const char *path, const char *level);

#endif
