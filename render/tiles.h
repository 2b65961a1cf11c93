/* tiles.h: cuts the screen into tiles, and gives each the cheapest class that draws it
 * correctly.
 *
 * Neighbouring tiles of the same style are merged into rectangles, which together cover every
 * pixel exactly once. */
#ifndef SCREE_TILES_H
#define SCREE_TILES_H

#include "render/tile_classes.h"
#include "render/tile_features.h"

typedef struct tile_style {
    uint8_t shading; /* This is a tile_class. */
    /* The backdrop pictures to read, the rear one first. Classes that read all of the pictures,
     * or none, ignore this. */
    uint8_t pictures[2];
    uint8_t materials; /* This has a bit set for each material that shows. */
} tile_style;

typedef struct tile_rect {
    rect pixels;
    tile_style style;
} tile_rect;

/* Zero-initialise. Its memory is reused from frame to frame. */
typedef struct tiling {
    ARRAY(tile_rect) rects;
    tile_grid screen;
    /* The width in tiles of the strips that strata.h describes. No rectangle with ground or wall
     * in it crosses from one strip to the next. */
    int strip;
    ARRAY(skyline) skylines;
    ARRAY(int) rect_below; /* For each column, the rectangle that last started in it. */
} tiling;

/* Returns false when out of memory. */
bool tiling_build(tiling *tiling, const terrain_pages *pages, const materials *materials,
                  const backdrop *backdrop, const viewport *view, tile_limits limits);

void tiling_release(tiling *tiling);

#endif
