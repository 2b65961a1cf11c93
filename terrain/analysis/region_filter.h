/* region_filter.h: chooses and colours the regions of an analysis by their attributes. */
#ifndef SCREE_REGION_FILTER_H
#define SCREE_REGION_FILTER_H

#include "terrain/analysis/analysis.h"
#include "terrain/analysis/region_scores.h"

/* Says which regions to show, and what to colour them by. A zeroed filter shows them all, each in
 * its own colour. */
typedef struct region_filter {
    /* Each attribute must be at least `least`, and at most 1 - `short_of_one`. */
    double least[REGION_MOST_ATTRIBUTES], short_of_one[REGION_MOST_ATTRIBUTES];
    bool coloured;
    int colour; /* If `coloured` is set, the index of the attribute to colour by. */
} region_filter;

bool region_filter_passes(const region_filter *filter, const air_region *region);

/* Reads conditions such as "hill>0.5,cover<0.2". A value equal to the bound passes both > and <. */
scree_status region_filter_parse(const char *text, region_filter *out);
scree_status region_filter_colour_by(const char *name, region_filter *out);

#endif
