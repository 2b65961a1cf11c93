/* page_depth.h: measures a page's depth and sunlight from the texels in and around it. */
#ifndef SCREE_PAGE_DEPTH_H
#define SCREE_PAGE_DEPTH_H

#include <stdint.h>

enum {
    DEPTH_NODES = 33, /* A node is a texel centre, and a page has this many along a side. */
    DEPTH_MAX_REACH = 16,
    /* The spline, its gradient and a crossing each need one more texel beyond the reach. */
    DEPTH_FILTER_MARGIN = 3,
    /* This is rounded up so that a row can be worked on in whole vectors. */
    DEPTH_SOURCE_SIDE = (DEPTH_NODES + 2 * (DEPTH_MAX_REACH + DEPTH_FILTER_MARGIN) + 15) / 16 * 16,
};

/* The nodes' texels, with `reach` + DEPTH_FILTER_MARGIN more on every side. */
typedef struct depth_source {
    int reach;
    uint8_t texels[DEPTH_SOURCE_SIDE][DEPTH_SOURCE_SIDE];
} depth_source;

/* Fills in the two fields of a page that have these names. A node's values depend only on the
 * texels around it, to the last bit, so pages cannot disagree along their border. */
void page_depth_measure(const depth_source *source, uint8_t depth[DEPTH_NODES][DEPTH_NODES],
                        uint8_t sunlight[DEPTH_NODES][DEPTH_NODES]);

#endif
