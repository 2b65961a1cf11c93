/* legend.h: the analysis overlay's panel: its key, its verdict, and the attribute to colour and
 * filter by. */
#ifndef SCREE_LEGEND_H
#define SCREE_LEGEND_H

#include "app/view/ui.h"
#include "terrain/analysis/attributes.h"

void legend_draw(ui *ui, const analysis *analysis, const region_filter *filter);

/* For a command to UI_LEGEND. */
void legend_apply(region_filter *filter, const command *order);

#endif
