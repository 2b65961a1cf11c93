/* help_panel.h: the short list of controls that a new player is shown, from actions.def. */
#ifndef SCREE_HELP_PANEL_H
#define SCREE_HELP_PANEL_H

#include "app/ui/ui.h"

/* It lists no button, so clicks go through it. */
void help_panel_draw(ui *ui, vec corner);

#endif
