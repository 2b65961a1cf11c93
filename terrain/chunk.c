#include "terrain/chunk.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

/* Adds up each 2x2 block of `sums`, whose side is twice `side`. Means are always taken from exact
 * sums, so rounding errors do not grow from one level to the next. */
static inline void add_blocks(const uint16_t *sums, ptrdiff_t side, uint16_t *halved) {
    for (ptrdiff_t y = 0; y < side; y++) {
        const uint16_t *low = sums + 4 * side * y;
        const uint16_t *high = low + 2 * side;
        for (ptrdiff_t x = 0; x < side; x++) {
            halved[y * side + x] =
                (uint16_t)(low[2 * x] + low[2 * x + 1] + high[2 * x] + high[2 * x + 1]);
        }
    }
}

static inline void take_means(const uint16_t *sums, int level, uint8_t *means) {
    const int side = GRID_CHUNK >> level;
    const int count = 1 << 2 * level;
    for (int i = 0; i < side * side; i++) {
        means[i] = (uint8_t)((sums[i] + count / 2) / count);
    }
}

/* Eight pairs of neighbouring texels, or eight sums, in one vector register. */
typedef uint16_t pairs __attribute__((vector_size(16)));

/* Adds up the 2x2 blocks of one row of level 1. */
static inline void add_texels(const grid_chunk *chunk, ptrdiff_t row, uint16_t *sums) {
    for (ptrdiff_t half = 0; half < 2; half++) {
        const uint8_t *texels = chunk->texels + 2 * row * GRID_CHUNK + half * GRID_CHUNK / 2;
        pairs low;
        pairs high;
        memcpy(&low, texels, sizeof low);
        memcpy(&high, texels + GRID_CHUNK, sizeof high);
        const pairs sum = (low & 255) + (low >> 8) + (high & 255) + (high >> 8);
        memcpy(sums + 8 * half, &sum, sizeof sum);
    }
}

uint32_t chunk_shrink(grid_chunk *chunk) {
    uint16_t sums_1[16 * 16];
    uint16_t sums_2[8 * 8];
    uint16_t sums_3[4 * 4];
    uint16_t sums_4[2 * 2];
    for (ptrdiff_t row = 0; row < 16; row++) {
        add_texels(chunk, row, sums_1 + 16 * row);
    }
    add_blocks(sums_1, 8, sums_2);
    add_blocks(sums_2, 4, sums_3);
    add_blocks(sums_3, 2, sums_4);
    take_means(sums_2, 2, (uint8_t *)chunk->level_2);
    take_means(sums_3, 3, (uint8_t *)chunk->level_3);
    take_means(sums_4, 4, (uint8_t *)chunk->level_4);
    return (uint32_t)sums_4[0] + sums_4[1] + sums_4[2] + sums_4[3];
}

static inline void read_row(const grid_chunk *chunk, int level, int row, uint8_t *out) {
    if (level == 1) {
        uint16_t sums[16];
        add_texels(chunk, row, sums);
        for (int i = 0; i < 16; i++) {
            out[i] = (uint8_t)((uint16_t)(sums[i] + 2) / 4);
        }
    } else if (level == 2) {
        memcpy(out, chunk->level_2[row], sizeof chunk->level_2[row]);
    } else if (level == 3) {
        memcpy(out, chunk->level_3[row], sizeof chunk->level_3[row]);
    } else {
        memcpy(out, chunk->level_4[row], sizeof chunk->level_4[row]);
    }
}

static inline void read_rows(const grid_slot *slots, int count, int level, int row, uint8_t *out) {
    const size_t side = GRID_CHUNK >> level;
    for (int i = 0; i < count; i++, out += side) {
        if (slots[i].chunk) {
            read_row(slots[i].chunk, level, row, out);
        } else {
            memset(out, slots[i].value, side);
        }
    }
}

void chunks_read_coarse_row(const grid_slot *slots, int count, int level, int row, uint8_t *out) {
    assert(level > 0 && level < GRID_CHUNK_LEVEL);
    /* With a constant level, each copy compiles to one move instead of a call. */
    switch (level) {
    case 1:
        read_rows(slots, count, 1, row, out);
        break;
    case 2:
        read_rows(slots, count, 2, row, out);
        break;
    case 3:
        read_rows(slots, count, 3, row, out);
        break;
    default:
        read_rows(slots, count, 4, row, out);
        break;
    }
}
