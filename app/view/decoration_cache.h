/* decoration_cache.h: remembers where the sprites of one decoration stand around the view.
 *
 * Finding each sprite takes a raycast, so the world is cut into square plots, and a plot is
 * searched again only after an edit near it. The plots are the pages of a page_cache. */
#ifndef SCREE_DECORATION_CACHE_H
#define SCREE_DECORATION_CACHE_H

#include "render/page_cache.h"
#include "terrain/scatter.h"

enum { DECORATION_CACHE_COLUMNS = 64, DECORATION_CACHE_ROWS = 32, PLOT_SPROUTS = 32 };

typedef struct plot {
    /* If this is over PLOT_SPROUTS, the sprouts did not fit and must be searched for each time. */
    int count;
    sprout sprouts[PLOT_SPROUTS];
} plot;

/* The plots of one thinning. */
typedef struct plot_table {
    page_slot slots[DECORATION_CACHE_ROWS * DECORATION_CACHE_COLUMNS];
    plot plots[DECORATION_CACHE_ROWS * DECORATION_CACHE_COLUMNS];
} plot_table;

/* Zero-initialise. */
typedef struct decoration_cache {
    /* Unless this is 0, it is the time of clock_seconds after which no more plots are searched. The
     * rest show what is remembered of them, which may be out of date or of the next thinning. */
    double deadline;
    /* Thinnings that are a factor of two apart use different tables. */
    plot_table tables[2];
} decoration_cache;

/* Call before using it for another terrain. */
void decoration_cache_forget(decoration_cache *decoration_cache);

/* Whether there is room for all the plots of an area of this size, wherever it lies. */
bool decoration_cache_holds(const layer *decoration, vec size, int thinning);

/* Visits the same sprouts as scatter_visit, and perhaps some more that are near `area`. The
 * thinning must be a power of two. */
void decoration_cache_visit(decoration_cache *decoration_cache, const scree_terrain *terrain,
                            const layer *decoration, box area, int thinning, sprout_visitor *visit,
                            void *context);

#endif
