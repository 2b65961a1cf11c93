/* levels_panel.h: draws the built-in levels as cards.
 *
 * A card sends UI_CHOOSE with its level's index, and the sandbox's button with LEVELS_SANDBOX. */
#ifndef SCREE_LEVELS_PANEL_H
#define SCREE_LEVELS_PANEL_H

#include "app/ui/notice.h"
#include "app/ui/ui.h"

enum { LEVELS_SANDBOX = -1 };

typedef struct level_card {
    const char *title;
    GLuint picture; /* It is 0 until it has been loaded. */
    int picture_width;
    bool finished;
    double seconds;
    medal medal;
} level_card;

typedef struct levels_panel {
    level_card *cards;
    int count;
    int suggested; /* The card that the focus starts on. */
    const notice *notice;
} levels_panel;

void levels_panel_draw(ui *ui, const levels_panel *panel);

#endif
