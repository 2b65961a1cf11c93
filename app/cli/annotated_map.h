/* annotated_map.h: draws an analysis over its world, with a legend, into a PNG. */
#ifndef SCREE_ANNOTATED_MAP_H
#define SCREE_ANNOTATED_MAP_H

#include "terrain/analysis/region_filter.h"

scree_status annotated_map_save(const analysis *analysis, const region_filter *filter,
                                const char *path);

#endif
