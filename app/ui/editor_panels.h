/* editor_panels.h: the editor's two panels: tools on the left, and layers on the right. Every
 * control stands for a command, so the mouse can do nothing that a script cannot. */
#ifndef SCREE_EDITOR_PANELS_H
#define SCREE_EDITOR_PANELS_H

#include "app/game/game.h"
#include "app/ui/ui.h"

/* In a narrow window the two are one, and in an upright one that lies along the bottom. */
bool panels_are_joined(const ui *ui);

/* Returns the share of the window that the panels may hide at each side. `y0` is the bottom. */
box panels_cover(const ui *ui);

/* `colours` has one for each material. The first returns the left side of the room that is left,
 * and the second the right side. */
double panel_draw_tools(ui *ui, const game *game, const colour *colours);
double panel_draw_layers(ui *ui, const game *game, const colour *colours);

#endif
