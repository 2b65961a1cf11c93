/* page.h: builds one square of the terrain into the form that the shader and the tiling read.
 *
 * A cell is the square between four texel centres, and takes its coordinates from the
 * bottom-left one. Within a cell the field is one bicubic patch of the 4x4 texels around it.
 * Nothing here calls OpenGL. */
#ifndef SCREE_PAGE_H
#define SCREE_PAGE_H

#include "terrain/terrain.h"

enum {
    PAGE_CELLS = 32, /* The number of cells along each side of a page. */
    PAGE_MAX_REACH = 16,
    CLEARANCE_STEPS = 16, /* A clearance is stored in this many steps to a texel. */
};

/* Texel (x, y) of a page is at [y + 1][x + 1]. */
typedef struct page_texels {
    uint8_t at[PAGE_CELLS + 3][PAGE_CELLS + 3];
} page_texels;

typedef struct page {
    page_texels density, wall;
    uint8_t scorch[PAGE_CELLS + 1][PAGE_CELLS + 1];
    /* The signed distance from each texel centre to the surface. 0 means `reach` texels out in
     * the air, and 255 means as far into the ground. It gives the crust the same thickness
     * whether the density rises steeply or gently. */
    uint8_t depth[PAGE_CELLS + 1][PAGE_CELLS + 1];
    /* How squarely the surface near each texel centre faces the sun. */
    uint8_t sunlight[PAGE_CELLS + 1][PAGE_CELLS + 1];
    /* The bounds_clearance of each whole cell, in CLEARANCE_STEPS. */
    int8_t clearance[PAGE_CELLS][PAGE_CELLS], wall_clearance[PAGE_CELLS][PAGE_CELLS];

    /* This is true if all the cells are alike, and are too far from the surface to be affected
     * by it. */
    bool featureless;
} page;

/* Returns the full-resolution texels that a page depends on. */
rect page_source_texels(const grid *density, int level, int column, int row, int reach);

/* Hashes the texels that a page of level 0 is built from, which is far cheaper than building it. */
uint64_t page_hash_source(const scree_terrain *terrain, int column, int row, int reach);

/* `level` means what it does for grid_read_coarse, and the page's texels and cells are those of
 * that level. The depth is measured for up to `reach` cells from the surface. */
void page_build(page *out, const scree_terrain *terrain, int level, int column, int row, int reach);

/* Returns the least depth anywhere in a cell. */
static inline int page_least_depth(const page *built, int x, int y) {
    return min_int(min_int(built->depth[y][x], built->depth[y][x + 1]),
                   min_int(built->depth[y + 1][x], built->depth[y + 1][x + 1]));
}

/* These two look at only `part` of the cell (x, y), where the whole cell runs from (0, 0) to
 * (1, 1). The first returns the part's bounds_clearance, and the second its least depth. */
float page_clearance_within(const page_texels *field, int x, int y, box part);
double page_least_depth_within(const page *built, int x, int y, box part);

#endif
