/* page_cache.h: the part of the terrain that the GPU holds: a fixed-size window around the camera.
 *
 * The window's textures wrap round, so panning uploads only the pages that come into view. When a
 * texel would be smaller than a pixel, pages are taken from a coarser level of the terrain instead.
 * So no world is limited by the largest texture, and GPU memory does not depend on the world.
 *
 * Each texture element packs the four bytes that the shader wants together, to be read unfiltered
 * in one lookup: a row of four densities, or the depths or sunlight at a cell's corners. The depth
 * texture is twice as wide, with each cell's sunlight after its depths. So is the backing
 * texture, with a row of the back wall and then the scorch at the corners. */
#ifndef SCREE_PAGE_CACHE_H
#define SCREE_PAGE_CACHE_H

#include "render/gl.h"
#include "render/page.h"
#include "render/viewport.h"
#include "terrain/terrain.h"

enum { NO_LEVEL = -100 };                           /* Marks a page that a guest has left. */
enum { WINDOW_WIDTH = 2048, WINDOW_HEIGHT = 1024 }; /* Cells; powers of two. */

typedef struct window_slot window_slot;

typedef struct upload_count {
    int calls, texels;
} upload_count;

typedef struct terrain_window {
    GLuint density, depth, backing;
    window_slot *slots;
    /* The rest describes the last update. */
    int level;
    int reach;        /* Of the depth, in cells. */
    double cell_size; /* World units. */
    rect pages;       /* Those in view. */
    upload_count uploads;
} terrain_window;

/* Binds textures to the active unit, as updating does. */
scree_status window_init(terrain_window *window);
void window_release(terrain_window *window);

/* Uploads what has come into view or been edited. A `guest` is a terrain other than the usual one:
 * it neither uses the pages that are held nor leaves any to be used. */
void window_update(terrain_window *window, const scree_terrain *terrain, bool guest,
                   const viewport *view);

/* One of `pages`. */
const page *window_page(const terrain_window *window, int column, int row);

/* Where a world point lies among the cells of a lattice. */
static inline vec window_to_cells(double cell_size, vec point) {
    return (vec){point.x / cell_size - 0.5, point.y / cell_size - 0.5};
}

/* The finest level whose cells are at least a pixel wide and whose view fits the window. It depends
 * on the zoom alone, so panning never changes it. */
int window_choose_level(double texel_size, const viewport *view);

rect window_pages_in_view(double cell_size, const viewport *view);

#endif
