/* levels_screen.h: shows the built-in levels over the game, and opens the one that the
 * player chooses, or the sandbox. */
#ifndef SCREE_LEVELS_SCREEN_H
#define SCREE_LEVELS_SCREEN_H

#include "app/platform/download.h"
#include "app/save/progress.h"
#include "app/session/world_switch.h"
#include "app/ui/levels_panel.h"

/* Set the three pointers, which are borrowed. It must not move. */
typedef struct levels_screen {
    session *session;
    save_manager *saves;
    const progress *progress;
    levels_panel panel;
    int pictures_loaded;
    download *download; /* The next picture, while it is on its way. */
} levels_screen;

void levels_screen_open(levels_screen *screen);

/* Call every frame. It loads one more of the pictures, which scripts/make-thumbnails took. */
void levels_screen_update(levels_screen *screen);
void levels_screen_release(levels_screen *screen);

/* Lets go of the levels' pictures, which are then loaded again. */
void levels_screen_forget_pictures(levels_screen *screen);

#endif
