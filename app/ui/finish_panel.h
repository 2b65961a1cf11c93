/* finish_panel.h: draws the time and the medal of a run that has finished, and what to do next.
 * It lies over the game like the rest of the HUD, and leaves the middle of the window free. */
#ifndef SCREE_FINISH_PANEL_H
#define SCREE_FINISH_PANEL_H

#include "app/game/game.h"
#include "app/ui/ui.h"

typedef struct finish_panel {
    const game *game;
    medal medal;
    const char *next_title; /* The level that comes next, or NULL. */
    bool next_has_key;      /* Only a click leaves a world that is no built-in level. */
    bool names_pad;         /* The buttons show a gamepad's shortcuts, and not the keys. */
} finish_panel;

/* A gamepad has no spare buttons, so while the panel shows it borrows those of these actions. */
#define FINISH_PAD_WATCH ACTION_ZOOM_OUT
#define FINISH_PAD_NEXT ACTION_ZOOM_IN

/* Its buttons send ACTION_RESET, ACTION_WATCH, UI_NEXT_LEVEL and UI_CANCEL. */
void finish_panel_draw(ui *ui, const finish_panel *panel);

#endif
