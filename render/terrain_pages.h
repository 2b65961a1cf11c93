/* terrain_pages.h: the part of the terrain that the GPU holds: a fixed-size window around the
 * camera.
 *
 * The window's textures wrap round, so panning uploads only the pages that come into view. When a
 * texel would be smaller than a pixel, pages are taken from a coarser level of the terrain instead.
 * So no world is limited by the largest texture, and GPU memory does not depend on the world.
 *
 * Each texture element packs the four bytes that the shader wants together, to be read unfiltered
 * in one lookup: a row of four densities, or the depths or sunlight at a cell's corners. The depth
 * texture is twice as wide, with each cell's sunlight after its depths. So is the backing
 * texture, with a row of the back wall and then the scorch at the corners. */
#ifndef SCREE_TERRAIN_PAGES_H
#define SCREE_TERRAIN_PAGES_H

#include "render/gl.h"
#include "render/page.h"
#include "render/page_cache.h"
#include "render/viewport.h"
#include "terrain/terrain.h"

/* The size of the textures that hold pages, in cells and then in pages. All are powers of two. */
enum {
    PAGE_TEXTURE_WIDTH = 2048,
    PAGE_TEXTURE_HEIGHT = 1024,
    PAGE_TEXTURE_COLUMNS = PAGE_TEXTURE_WIDTH / PAGE_CELLS,
    PAGE_TEXTURE_ROWS = PAGE_TEXTURE_HEIGHT / PAGE_CELLS,
    PAGE_TEXTURE_SLOTS = PAGE_TEXTURE_COLUMNS * PAGE_TEXTURE_ROWS,
};

typedef struct held_page held_page;

typedef struct upload_count {
    int calls, texels;
} upload_count;

typedef struct terrain_pages {
    GLuint density, depth, backing;
    page_cache cache;
    held_page *held; /* One for each slot of the cache. */
    /* The rest describes the last update. */
    int level;
    int reach;        /* Of the depth, in cells. */
    double cell_size; /* World units. */
    rect in_view;     /* Those in view. */
    upload_count uploads;
} terrain_pages;

/* Binds textures to the active unit, as updating does. */
scree_status terrain_pages_init(terrain_pages *pages);
void terrain_pages_release(terrain_pages *pages);

/* Uploads what has come into view or been edited. A `guest` is a terrain other than the usual one:
 * it neither uses the pages that are held nor leaves any to be used. */
void terrain_pages_update(terrain_pages *pages, const scree_terrain *terrain, bool guest,
                          const viewport *view);

size_t terrain_pages_texture_bytes(void);

/* One of `pages`. */
const page *terrain_pages_at(const terrain_pages *pages, int column, int row);

/* Where a world point lies among the cells of a lattice. */
static inline vec world_to_cells(double cell_size, vec point) {
    return (vec){point.x / cell_size - 0.5, point.y / cell_size - 0.5};
}

/* The finest level whose cells are at least a pixel wide and whose view fits the window. It depends
 * on the zoom alone, so panning never changes it. */
int terrain_pages_choose_level(double texel_size, const viewport *view);

rect terrain_pages_in_view(double cell_size, const viewport *view);

#endif
