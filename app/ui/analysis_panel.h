/* analysis_panel.h: the panel beside the analysis overlay. It shows the key and the verdict, and
 * lets the player choose an attribute to colour and filter the regions by. */
#ifndef SCREE_ANALYSIS_PANEL_H
#define SCREE_ANALYSIS_PANEL_H

#include "app/ui/ui.h"
#include "terrain/analysis/region_filter.h"

void analysis_panel_draw(ui *ui, double right, const analysis *analysis,
                         const region_filter *filter);

/* Returns false if the message is not one of this panel's. */
bool analysis_panel_receive(region_filter *filter, const ui_message *message);

#endif
