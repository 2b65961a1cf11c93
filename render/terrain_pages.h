/* terrain_pages.h: the pages of the terrain that the GPU holds, around the camera.
 *
 * They lie in textures that wrap round, so panning uploads only the pages that
 * come into view. When a texel would be smaller than a pixel, the pages are built from a coarser
 * level of the terrain. The largest texture therefore does not limit the size of a world, and
 * GPU memory does not depend on it. The textures grow only if a screen that is larger than they are
 * is drawn in one piece, with cells as small as its pixels.
 *
 * Each texture element packs four bytes that the shader needs together, so that one unfiltered
 * lookup reads them all. The density texture has one element for each cell, holding a row of
 * four densities. The depth texture has two: the depths at the cell's corners, and then the
 * sunlight there. The backing texture also has two: a row of the back wall, and then the scorch
 * at the corners. */
#ifndef SCREE_TERRAIN_PAGES_H
#define SCREE_TERRAIN_PAGES_H

#include "render/cell_set.h"
#include "render/gl.h"
#include "render/page.h"
#include "render/page_cache.h"
#include "render/page_summary.h"
#include "render/viewport.h"
#include "terrain/terrain.h"

/* The usual size of the textures that hold pages, in cells and then in pages. */
enum {
    PAGE_TEXTURE_WIDTH = 2048,
    PAGE_TEXTURE_HEIGHT = 1024,
    PAGE_TEXTURE_COLUMNS = PAGE_TEXTURE_WIDTH / PAGE_CELLS,
    PAGE_TEXTURE_ROWS = PAGE_TEXTURE_HEIGHT / PAGE_CELLS,
    PAGE_TEXTURE_SLOTS = PAGE_TEXTURE_COLUMNS * PAGE_TEXTURE_ROWS,
};

/* The part of a terrain that is about to be drawn. */
typedef struct page_request {
    const scree_terrain *terrain;
    /* A guest is a terrain other than the usual one, such as a falling rock. It does not use the
     * pages that are held, and its own pages are not used again. */
    bool guest;
    box area;
    double pixel;      /* No cell is to be smaller than this many world units. */
    int width, height; /* The whole picture's size in pixels, of which `area` may be only a part. */
} page_request;

typedef struct upload_count {
    int calls, texels;
} upload_count;

/* A copy of what the textures hold, to find what an edit changes and to class the tiles. */
typedef struct held_page {
    uint64_t source_hash; /* The page_hash_source of a page of level 0. */
    page contents;
    page_summary summary;
    cell_set changed; /* The cells that its latest change affected. */
} held_page;

typedef struct terrain_pages {
    GLuint density, depth, backing;
    int width, height; /* Their size in cells. */
    page_cache cache;
    held_page *held;      /* One for each slot of the cache. */
    upload_count uploads; /* It only grows, until the owner zeroes it. */
    /* The remaining fields describe the last update. */
    int reach;        /* How many cells from the surface the depth is measured. */
    double cell_size; /* The side of a cell, in world units. */
    rect in_view;     /* The columns and rows of the pages that were asked for. */
} terrain_pages;

/* This binds textures to the active unit, and so does updating. Release the pages even if it
 * fails. */
scree_status terrain_pages_init(terrain_pages *pages);
void terrain_pages_release(terrain_pages *pages);

/* Uploads the pages that have come into view or been edited. */
scree_status terrain_pages_update(terrain_pages *pages, const page_request *request);

/* Returns how many pages that update would have to build. */
int terrain_pages_count_missing(const terrain_pages *pages, const page_request *request);

/* Whether the picture of an area may have changed after the time `since`. The first goes by the
 * rectangle round each change, and the second by its very cells, leaving out those in which only
 * the crust can have changed. Both need the area to lie within the last update. The third needs no
 * pages, and goes by the terrain's chunks. */
bool terrain_pages_have_changed(const terrain_pages *pages, box area, uint64_t since);
bool terrain_pages_change_reaches(const terrain_pages *pages, box area, uint64_t since);
bool terrain_pages_may_have_changed(const page_request *request, uint64_t since);

size_t terrain_pages_texture_bytes(const terrain_pages *pages);

/* Returns a page, which must be one of those in view. */
const held_page *terrain_pages_at(const terrain_pages *pages, int column, int row);

/* Converts a point in the world to cells, whose corners are the centres of the texels. */
static inline vec world_to_cells(double cell_size, vec point) {
    return (vec){point.x / cell_size - 0.5, point.y / cell_size - 0.5};
}

/* Returns the finest level at which a cell is at least a pixel wide. */
int terrain_pages_choose_level(double texel_size, double pixel);

/* These two return the cells that an area touches, and the pages that drawing it reads. */
rect terrain_pages_cells(double cell_size, box area);
rect terrain_pages_covering(double cell_size, box area);

#endif
