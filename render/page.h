/* page.h: a square of the terrain, worked out into what the shader and the tile classer read.
 *
 * A cell is the square between four texel centres, named after the bottom-left one. Within a cell
 * the field is one bicubic patch of the 4x4 texels around it. No GL here. */
#ifndef SCREE_PAGE_H
#define SCREE_PAGE_H

#include "terrain/terrain.h"

enum {
    PAGE_CELLS = 32, /* Along a side. */
    PAGE_MAX_REACH = 16,
    CLEARANCE_STEPS = 16, /* To a texel. */
};

/* Texel (x, y) of a page is at [y + 1][x + 1]. */
typedef struct page_texels {
    uint8_t at[PAGE_CELLS + 3][PAGE_CELLS + 3];
} page_texels;

typedef struct page {
    page_texels density, wall;
    uint8_t scorch[PAGE_CELLS + 1][PAGE_CELLS + 1];
    /* Signed distance from each texel centre to the surface: 0 is `reach` texels out in the air,
     * 255 as far into the ground. It is what gives the crust one thickness on any density ramp. */
    uint8_t depth[PAGE_CELLS + 1][PAGE_CELLS + 1];
    /* How squarely the surface near each texel centre faces the sun, by the field's gradient. */
    uint8_t sunlight[PAGE_CELLS + 1][PAGE_CELLS + 1];
    /* Each whole cell's bounds_clearance, in steps. */
    int8_t clearance[PAGE_CELLS][PAGE_CELLS], wall_clearance[PAGE_CELLS][PAGE_CELLS];

    bool featureless; /* The cells are all alike, and as far from the surface as can be. */
} page;

/* The grid's own texels that a page depends on. */
rect page_source_texels(const grid *density, int level, int column, int row, int reach);

/* Of the texels that a page of level 0 is built from. Far cheaper than building it. */
uint64_t page_hash_source(const scree_terrain *terrain, int column, int row, int reach);

/* `level` is as for grid_read_coarse, and texels and cells are those of that level. */
void page_build(page *out, const scree_terrain *terrain, int level, int column, int row, int reach);

/* The least depth anywhere in a cell. */
static inline int page_least_depth(const page *built, int x, int y) {
    return min_int(min_int(built->depth[y][x], built->depth[y][x + 1]),
                   min_int(built->depth[y + 1][x], built->depth[y + 1][x + 1]));
}

/* These two look at only `part` of the cell (x, y), where the whole cell runs from (0, 0) to
 * (1, 1). The first returns the part's bounds_clearance, and the second its least depth. */
float page_clearance_within(const page_texels *field, int x, int y, box part);
double page_least_depth_within(const page *built, int x, int y, box part);

#endif
