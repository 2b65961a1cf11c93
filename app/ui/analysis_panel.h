/* analysis_panel.h: the analysis overlay's panel: its key, its verdict, and the attribute to colour
 * and filter by. */
#ifndef SCREE_ANALYSIS_PANEL_H
#define SCREE_ANALYSIS_PANEL_H

#include "app/ui/ui.h"
#include "terrain/analysis/attributes.h"

void analysis_panel_draw(ui *ui, const analysis *analysis, const region_filter *filter);

/* For a command to UI_LEGEND. */
void analysis_panel_apply(region_filter *filter, const command *command);

#endif
