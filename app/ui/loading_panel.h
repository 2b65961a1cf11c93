/* loading_panel.h: the progress bar that fills the window while the game gets ready. */
#ifndef SCREE_LOADING_PANEL_H
#define SCREE_LOADING_PANEL_H

#include "app/ui/ui.h"

/* `icon` is a square picture. */
void loading_panel_draw(ui *ui, region icon, const char *caption, double share_done);

#endif
