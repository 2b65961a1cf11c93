/* levels_screen.h: shows the built-in levels in place of the game, and opens the one that the
 * player chooses, or the sandbox. */
#ifndef SCREE_LEVELS_SCREEN_H
#define SCREE_LEVELS_SCREEN_H

#include "app/save/progress.h"
#include "app/session/level_thumbnails.h"
#include "app/session/world_switch.h"
#include "app/ui/levels_panel.h"

/* Set the three pointers, which are borrowed. It must not move. */
typedef struct levels_screen {
    session *session;
    save_manager *saves;
    const progress *progress;
    levels_panel panel;
    level_thumbnails thumbnails;
} levels_screen;

void levels_screen_open(levels_screen *screen);

/* Call in every frame of a real window, before it is drawn. */
void levels_screen_update(levels_screen *screen);
void levels_screen_release(levels_screen *screen);

#endif
