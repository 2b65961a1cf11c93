/* help_panel.h: the short list of controls that a new player is shown, from actions.def. */
#ifndef SCREE_HELP_PANEL_H
#define SCREE_HELP_PANEL_H

#include "app/ui/ui.h"

/* It takes the room that other panels have left, but ends above the buggy if that is in line with
 * it. Clicks go through it, unless it has to scroll. It leaves out the tools that the rules
 * forbid. */
void help_panel_draw(ui *ui, double left, double buggy_x, const rules *rules);

#endif
