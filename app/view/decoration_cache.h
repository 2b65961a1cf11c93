/* decoration_cache.h: remembers where the sprites of one decoration stand around the view.
 *
 * Finding each sprite takes a raycast, so the world is cut into square plots, and a plot is
 * searched again only after an edit near it. The plots are the pages of a page_cache. */
#ifndef SCREE_DECORATION_CACHE_H
#define SCREE_DECORATION_CACHE_H

#include "render/page_cache.h"
#include "terrain/scatter.h"

enum { DECORATION_CACHE_COLUMNS = 16, DECORATION_CACHE_ROWS = 8, PLOT_SPROUTS = 24 };

typedef struct plot {
    /* If this is over PLOT_SPROUTS, the sprouts did not fit and must be searched for each time. */
    int count;
    sprout sprouts[PLOT_SPROUTS];
} plot;

/* Zero-initialise. */
typedef struct decoration_cache {
    page_slot slots[DECORATION_CACHE_ROWS * DECORATION_CACHE_COLUMNS];
    plot plots[DECORATION_CACHE_ROWS * DECORATION_CACHE_COLUMNS];
} decoration_cache;

/* Visits the same sprouts as scatter_visit, and perhaps some more that are near `area`. */
void decoration_cache_visit(decoration_cache *decoration_cache, const scree_terrain *terrain,
                            const layer *decoration, box area, int thinning, sprout_visitor *visit,
                            void *context);

#endif
