/* grid.h: a bounded map of bytes, stored as a table of chunks.
 *
 * A chunk whose texels are all equal is held as that one value. Other chunks are shared by
 * reference count and copied on write, which makes undo steps and snapshots cheap. Row 0 is the
 * bottom. Reads outside the grid repeat its edge, unless `edges` says otherwise. Writes outside are
 * dropped. */
#ifndef SCREE_GRID_H
#define SCREE_GRID_H

#include "base/geometry.h"
#include "base/status.h"
#include "terrain/chunk.h"
#include "terrain/pyramid.h"

#include <stddef.h>
#include <stdint.h>

/* What lies beyond one side: the edge repeated, texels of 0, or texels of 255. Past a corner the
 * later of the two sides' kinds holds. */
typedef enum grid_edge { GRID_REPEAT, GRID_EMPTY, GRID_FULL } grid_edge;

typedef struct grid_edges {
    grid_edge left, right, bottom, top;
} grid_edges;

typedef struct grid {
    int width, height; /* The size in texels. */
    int columns, rows; /* The size in chunks. */
    grid_edges edges;
    grid_slot *slots;
    pyramid pyramid;   /* Summaries of the slots, which every write keeps up to date. */
    uint64_t revision; /* The latest stamp on any of its slots. */
    int references;    /* `grid_destroy` drops one, and frees the grid with the last. */
} grid;

/* What a write needs besides its texels. */
typedef struct grid_edit {
    uint64_t stamp;
    /* If set, this is called before a slot changes. Returning false makes the write fail as out of
     * memory. */
    bool (*before_change)(void *context, grid *changing, int slot_index);
    void *context;
    bool changed; /* Set by a write that changed a texel. */
} grid_edit;

/* Every texel starts as `value`. Returns NULL when out of memory. */
grid *grid_create(int width, int height, uint8_t value);

/* Makes a copy that shares its chunks with the original. Another thread may read the copy while the
 * original is edited, as long as the editing thread is the one that destroys it. Returns NULL when
 * out of memory. */
grid *grid_snapshot(const grid *source);

void grid_destroy(grid *grid);

static inline rect grid_bounds(const grid *grid) {
    return (rect){0, 0, grid->width, grid->height};
}

static inline bool grid_repeats_all_round(const grid *grid) {
    return !(grid->edges.left | grid->edges.right | grid->edges.bottom | grid->edges.top);
}

/* Returns the texel at a place outside the grid, or -1 if the edge is repeated there. */
int grid_value_beyond(const grid *grid, int x, int y);

static inline uint8_t grid_get(const grid *grid, int x, int y) {
    unsigned column = (unsigned)x, row = (unsigned)y;
    if (column >= (unsigned)grid->width || row >= (unsigned)grid->height) {
        const int beyond = grid_value_beyond(grid, x, y);
        if (beyond >= 0) {
            return (uint8_t)beyond;
        }
        column = (unsigned)clamp_int(x, 0, grid->width - 1);
        row = (unsigned)clamp_int(y, 0, grid->height - 1);
    }
    const grid_slot *slot =
        &grid->slots[row / GRID_CHUNK * (unsigned)grid->columns + column / GRID_CHUNK];
    return slot->chunk ? slot->chunk->texels[row % GRID_CHUNK * GRID_CHUNK + column % GRID_CHUNK]
                       : slot->value;
}

/* Copy a rectangle out of the grid, or into it. `texels` points at the bottom row of `area`.
 * `stride` is the step in bytes to the row above, and is negative for an image stored top row
 * first. */
void grid_read(const grid *grid, rect area, uint8_t *texels, ptrdiff_t stride);
scree_status grid_write(grid *grid, rect area, const uint8_t *texels, ptrdiff_t stride,
                        grid_edit *edit);

/* Reads `area` from the grid as it would be after halving its size `level` times. Each coarse texel
 * is the mean of the texels that it covers, or where the edge repeats, of the nearest strip of it.
 * Writes keep the means up to date, so inside the grid every level is as cheap to read as level
 * 0. */
void grid_read_coarse(const grid *grid, int level, rect area, uint8_t *texels, ptrdiff_t stride);

/* The full-size texels that `grid_read_coarse` depends on for the same arguments. */
static inline rect grid_coarse_source(const grid *grid, int level, rect area) {
    const rect blocks = rect_blocks(grid_bounds(grid), 1 << level);
    const int ring = grid_repeats_all_round(grid) ? 0 : 1;
    return rect_scale(rect_clamp(area, rect_grow(blocks, ring)), 1 << level);
}

/* If every chunk that `area` touches is filled with the same single value, as is any part of
 * it outside the grid, returns that value, and otherwise -1. It reads no texels, so it is cheap
 * even for a large area. */
int grid_uniform_value(const grid *grid, rect area);

static inline bool grid_is_blank(const grid *grid) {
    return grid_uniform_value(grid, grid_bounds(grid)) == 0;
}

/* Returns the latest stamp among the chunks that `area` touches. It is cheap for a large area. */
uint64_t grid_revision(const grid *grid, rect area);

/* The hash depends only on the size and the texels, not on the edits that led to them. */
uint64_t grid_hash(const grid *grid);

/* Whether two grids have the same size and texels. Chunks that they share are not read. */
bool grid_matches(const grid *a, const grid *b);

size_t grid_memory_bytes(const grid *grid);

/* Exchanges the contents of one slot with `other`, and stamps the slot. */
void grid_swap_slot(grid *grid, int slot_index, grid_slot *other, uint64_t stamp);

/* For both of these, `area` is in the grid's coordinates and lies within the slot's chunk. The rows
 * of `texels` are GRID_CHUNK apart. */
void grid_slot_read(grid_slot slot, rect area, uint8_t *texels);
bool grid_slots_match(grid_slot a, grid_slot b, rect area);

/* The texels of a slot's chunk that lie inside the grid. */
rect grid_slot_area(const grid *grid, int slot_index);

/* Gives a slot a whole chunk of new texels, of which `area`, from `grid_slot_area`, counts. Returns
 * false when out of memory. */
bool grid_slot_store(grid_slot *slot, const uint8_t *texels, rect area);

/* Add and drop a reference to a slot's chunk, so that it can be kept outside its grid. */
grid_slot grid_slot_retain(grid_slot slot);
void grid_slot_release(grid_slot slot);

#endif
