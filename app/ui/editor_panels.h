/* editor_panels.h: the editor's two panels: tools on the left, and layers on the right. Every
 * control stands for a command, so the mouse can do nothing that a script cannot. */
#ifndef SCREE_EDITOR_PANELS_H
#define SCREE_EDITOR_PANELS_H

#include "app/game/game.h"
#include "app/ui/ui.h"

#define PANEL_WIDTH 212.0

void panel_draw_tools(ui *ui, const game *game);

/* `colours` has one for each material. `top` is the first free row under the toolbar. */
void panel_draw_layers(ui *ui, const game *game, const colour *colours, double top);

#endif
