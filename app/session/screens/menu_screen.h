/* menu_screen.h: the menu, and the asking for a world to open or a name to save under.
 *
 * Most entries are actions, which it hands to the play screen. A panel that one opens lies over the
 * menu, so that closing it comes back here. The menu closes when another world opens. */
#ifndef SCREE_MENU_SCREEN_H
#define SCREE_MENU_SCREEN_H

#include "app/save/progress.h"
#include "app/save/recent_worlds.h"
#include "app/session/screens/file_browser.h"
#include "app/session/screens/import_screen.h"

/* Set the five pointers, which are borrowed. It must not move. */
typedef struct menu_screen {
    session *session;
    save_manager *saves;
    import_screen *import;
    file_browser *files;
    const progress *progress;
    const open_world *opened_over; /* It is only ever compared. */
    recent_worlds recent;
    char noted_path[FILE_PATH_MAX]; /* The world's file, when the recent worlds last heard of it. */
} menu_screen;

void menu_screen_open(menu_screen *screen);

/* These two work whether the menu is open or not. */
void menu_screen_ask_to_open(menu_screen *screen);
void menu_screen_ask_to_save(menu_screen *screen);

/* Call every frame. */
void menu_screen_update(menu_screen *screen);

#endif
