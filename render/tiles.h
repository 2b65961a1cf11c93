/* tiles.h: cuts the screen into tiles and gives each the cheapest shader that draws it right.
 *
 * Alike tiles are merged into rectangles, which together cover every pixel exactly once. */
#ifndef SCREE_TILES_H
#define SCREE_TILES_H

#include "render/tile_classes.h"
#include "render/tile_features.h"

typedef struct tile_style {
    uint8_t shading;     /* A tile_class. */
    uint8_t pictures[2]; /* Of the backdrop, back then front, for the classes that choose. */
    uint8_t materials;   /* A bit for each that shows. */
} tile_style;

typedef struct tile_rect {
    rect pixels;
    tile_style style;
} tile_rect;

/* Zero-initialise. Its memory is reused from frame to frame. */
typedef struct tiling {
    ARRAY(tile_rect) rects;
    tile_grid screen;
    int strip; /* Tiles across one of strata.h, which no rectangle with ground or wall crosses. */
    ARRAY(skyline) skylines;
    ARRAY(int) rect_below; /* For each column, the rectangle that last started in it. */
} tiling;

/* False when out of memory. */
bool tiling_build(tiling *tiling, const terrain_pages *pages, const materials *materials,
                  const backdrop *backdrop, const viewport *view, tile_limits limits);

void tiling_release(tiling *tiling);

#endif
