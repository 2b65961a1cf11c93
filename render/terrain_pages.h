/* terrain_pages.h: the pages of the terrain that the GPU holds, around the camera.
 *
 * They lie in textures of a fixed size that wrap round, so panning uploads only the pages that
 * come into view. When a texel would be smaller than a pixel, the pages are built from a coarser
 * level of the terrain. The largest texture therefore does not limit the size of a world, and
 * GPU memory does not depend on it.
 *
 * Each texture element packs four bytes that the shader needs together, so that one unfiltered
 * lookup reads them all. The density texture has one element for each cell, holding a row of
 * four densities. The depth texture has two: the depths at the cell's corners, and then the
 * sunlight there. The backing texture also has two: a row of the back wall, and then the scorch
 * at the corners. */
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
    /* The remaining fields describe the last update. */
    int level;
    int reach;        /* How many cells from the surface the depth is measured. */
    double cell_size; /* The side of a cell, in world units. */
    rect in_view;     /* The columns and rows of the pages that are in view. */
    upload_count uploads;
} terrain_pages;

/* This binds textures to the active unit, and so does updating. Release the pages even if it
 * fails. */
scree_status terrain_pages_init(terrain_pages *pages);
void terrain_pages_release(terrain_pages *pages);

/* Uploads the pages that have come into view or been edited. A `guest` is a terrain other than
 * the usual one, such as a falling rock. It does not use the pages that are held, and its own
 * pages are not used again. */
void terrain_pages_update(terrain_pages *pages, const scree_terrain *terrain, bool guest,
                          const viewport *view);

size_t terrain_pages_texture_bytes(void);

/* Returns a page, which must be one of those in view. */
const page *terrain_pages_at(const terrain_pages *pages, int column, int row);

/* Converts a point in the world to cells, whose corners are the centres of the texels. */
static inline vec world_to_cells(double cell_size, vec point) {
    return (vec){point.x / cell_size - 0.5, point.y / cell_size - 0.5};
}

/* Returns the finest level at which a cell is at least a pixel wide and the view fits in the
 * textures. It depends only on the zoom, so panning never changes it. */
int terrain_pages_choose_level(double texel_size, const viewport *view);

rect terrain_pages_in_view(double cell_size, const viewport *view);

#endif
