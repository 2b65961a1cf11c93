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
    uint8_t wraps;     /* These flags say where the tile lies in colour pages that wrap round. */
    bool is_lit;       /* It is drawn from colour pages, and a moving light falls on it. */
    bool is_wet;
    /* The water is so even here that it is read only at the corners of small rectangles. */
    bool is_submerged;
} tile_style;

enum { PAST_SEAM_ACROSS = 1, PAST_SEAM_UP = 2, ON_SEAM = 4 };

typedef struct tile_rect {
    rect pixels;
    tile_style style;
} tile_rect;

typedef struct row_span {
    int first, last;
} row_span;

/* Zero-initialise. Its memory is reused from frame to frame. */
typedef struct tiling {
    ARRAY(tile_rect) rects;
    tile_grid screen;
    /* The width in tiles of the strips that strata.h describes. No rectangle with ground or wall
     * in it crosses from one strip to the next. It is 0 if no strata are drawn. */
    int strip;
    ARRAY(skyline) skylines;
    /* For each column, the rows in which the ridges may cover it otherwise than the one on its
     * left. */
    ARRAY(row_span) skyline_steps;
    ARRAY(int) rect_below; /* For each column, the rectangle that last started in it. */
} tiling;

typedef struct tiling_def {
    const backdrop *backdrop;
    int width, height; /* The picture's, in pixels. */
    int strip;
    uint8_t has_holes; /* As in `materials`. */
    /* If the tiles are drawn from colour pages, those wrap round in this column and row of
     * tiles. */
    bool has_seam;
    int seam_column, seam_row;
} tiling_def;

/* Returns the side of a tile, for about this many tiles up a screen. */
int tiling_tile_pixels(int screen_height, int tiles_up);

/* Makes the rectangles, once `screen` has its flags. Returns false when out of memory. */
bool tiling_merge(tiling *tiling, const tiling_def *def);

void tiling_release(tiling *tiling);

#endif
