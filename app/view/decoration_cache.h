/* decoration_cache.h: remembers where one decoration's sprites stand, plot by plot, around the
 * view.
 *
 * Finding them takes a raycast each, so a plot is searched again only after an edit near it. */
#ifndef SCREE_DECORATION_CACHE_H
#define SCREE_DECORATION_CACHE_H

#include "render/page_cache.h"
#include "terrain/scatter.h"

enum { DECORATION_CACHE_COLUMNS = 16, DECORATION_CACHE_ROWS = 8, PLOT_SPROUTS = 24 };

typedef struct plot {
    int count; /* Over PLOT_SPROUTS if they did not fit. */
    sprout sprouts[PLOT_SPROUTS];
} plot;

/* Zero-initialise. The plots wrap round. */
typedef struct decoration_cache {
    page_slot slots[DECORATION_CACHE_ROWS * DECORATION_CACHE_COLUMNS];
    plot plots[DECORATION_CACHE_ROWS * DECORATION_CACHE_COLUMNS];
} decoration_cache;

/* As scatter_visit, though it may also visit some near `area`. */
void decoration_cache_visit(decoration_cache *decoration_cache, const scree_terrain *terrain,
                            const layer *decoration, box area, int thinning, sprout_visitor *visit,
                            void *context);

#endif
