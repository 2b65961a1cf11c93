/* loading_panel.h: the progress bar that fills the window while the game gets ready. */
#ifndef SCREE_LOADING_PANEL_H
#define SCREE_LOADING_PANEL_H

#include "app/ui/ui.h"

/* `icon` is a square picture, with `icon_width` texels along a side. */
void loading_panel_draw(ui *ui, region icon, int icon_width, const char *caption,
                        double share_done);

#endif
