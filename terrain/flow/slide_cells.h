/* slide_cells.h: a working copy of the chunks that one step of a slide reads and changes.
 *
 * A loose material's mask says how much of a texel's density is free to move. The rest is firm, and
 * is what shows again when the loose ground has gone. Chunks are copied as they are first touched,
 * and only the texels that have changed are written back. */
#ifndef SCREE_SLIDE_CELLS_H
#define SCREE_SLIDE_CELLS_H

#include "base/array.h"
#include "terrain/terrain.h"

typedef struct slide_cell {
    uint8_t density, firm; /* What lies between the two is loose. */
    uint8_t material;      /* The index of the material that the loose part is made of. */
    uint8_t falling, flight;
    uint8_t wall;
    uint8_t old_density, old_falling, old_flight;
    uint8_t owed_material;
    int owed; /* Loose ground that is about to be laid on the surface under this texel. */
} slide_cell;

typedef struct slide_tile {
    int slot;
    bool is_touched;
    slide_cell cells[GRID_CHUNK][GRID_CHUNK];
} slide_tile;

/* Zero-initialise it. It keeps its memory from one step to the next. */
typedef struct slide_cells {
    const scree_terrain *terrain;
    slide_tile **by_slot;
    ARRAY(slide_tile *) tiles;
    int used; /* The tiles from this one on are spare. */
    slide_cell outside;
    bool is_out_of_memory;
} slide_cells;

/* Forgets the last step's copy. Every call must be given a terrain of the same size. */
scree_status slide_cells_begin(slide_cells *cells, const scree_terrain *terrain);
void slide_cells_release(slide_cells *cells);

/* The slow part of `slide_cell_at`. */
slide_cell *slide_cells_fetch(slide_cells *cells, int x, int y);

/* Outside the map there is air past an open edge, and firm ground past any other. What is written
 * there is lost. */
static inline const slide_cell *slide_cell_at(slide_cells *cells, int x, int y) {
    const grid *density = cells->terrain->density;
    const unsigned column = (unsigned)x, row = (unsigned)y;
    const slide_tile *tile =
        column < (unsigned)density->width && row < (unsigned)density->height
            ? cells->by_slot[row / GRID_CHUNK * (unsigned)density->columns + column / GRID_CHUNK]
            : NULL;
    return tile ? &tile->cells[row % GRID_CHUNK][column % GRID_CHUNK]
                : slide_cells_fetch(cells, x, y);
}

/* Gives the same cell, for changing. */
slide_cell *slide_cell_to_change(slide_cells *cells, int x, int y);

static inline bool slide_is_ground(slide_cells *cells, int x, int y) {
    return slide_cell_at(cells, x, y)->density >= TERRAIN_SOLID;
}

static inline bool slide_is_firm(slide_cells *cells, int x, int y) {
    return slide_cell_at(cells, x, y)->firm >= TERRAIN_SOLID;
}

/* Whether a texel is ground, but would not be without its loose part. */
static inline bool slide_is_loose(slide_cells *cells, int x, int y) {
    const slide_cell *cell = slide_cell_at(cells, x, y);
    return cell->density >= TERRAIN_SOLID && cell->firm < TERRAIN_SOLID;
}

bool slide_cells_have_changed(const slide_cells *cells);

#endif
