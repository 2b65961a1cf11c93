/* chunk.h: one square of a grid's texels, with the smaller copies that coarse levels read. */
#ifndef SCREE_CHUNK_H
#define SCREE_CHUNK_H

#include <stdint.h>

enum {
    GRID_CHUNK_LEVEL = 5,               /* At this level a chunk is one coarse texel. */
    GRID_CHUNK = 1 << GRID_CHUNK_LEVEL, /* Texels along a chunk's side. */
};

typedef struct grid_chunk {
    int references;
    /* The means of blocks of 16, 8 and 4 texels a side. Those of level 1 are not kept, because
     * they would take three times as much room as these, and are quick to work out. */
    uint8_t level_4[2][2], level_3[4][4], level_2[8][8];
    uint8_t texels[GRID_CHUNK * GRID_CHUNK];
} grid_chunk;

/* One entry of a grid's table of chunks. */
typedef struct grid_slot {
    grid_chunk *chunk; /* NULL when every texel is `value`. */
    uint64_t stamp;    /* The terrain's clock when this chunk last changed. */
    uint32_t sum;      /* The sum of the texels that lie inside the grid. */
    uint8_t value;
} grid_slot;

/* Brings the smaller copies up to date with the texels, and returns the sum of all the texels. */
uint32_t chunk_shrink(grid_chunk *chunk);

/* Reads the whole of one coarse row from each of `count` neighbouring slots. `level` is above 0
 * and below GRID_CHUNK_LEVEL, and each slot gives GRID_CHUNK >> level texels. */
void chunks_read_coarse_row(const grid_slot *slots, int count, int level, int row, uint8_t *out);

#endif
