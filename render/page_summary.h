/* page_summary.h: the extremes of each small square of a page's cells. Where cells are much smaller
 * than tiles, classing reads these instead of every cell. */
#ifndef SCREE_PAGE_SUMMARY_H
#define SCREE_PAGE_SUMMARY_H

#include "render/page.h"

enum { SUMMARY_CELLS = 4, SUMMARY_SIDE = PAGE_CELLS / SUMMARY_CELLS };

typedef struct cell_ranges {
    int8_t least_clearance, most_clearance, least_wall_clearance, most_wall_clearance;
    uint8_t least_depth, most_scorch;
} cell_ranges;

typedef struct page_summary {
    cell_ranges squares[SUMMARY_SIDE][SUMMARY_SIDE];
} page_summary;

/* Does nothing for a featureless page, which needs no summary. */
void page_summarise(const page *built, page_summary *out);

#endif
