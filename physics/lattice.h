/* lattice.h: the field's values over one tile, at the points where marching squares reads them.
 *
 * There are four samples to a texel, which is enough wherever the outline is gently curved. Round a
 * sharp tip, a thin neck or a speck it is not, so the cells there are cut into finer ones. Every
 * value is a whole number or a short fraction, so neighbouring tiles agree exactly. */
#ifndef SCREE_LATTICE_H
#define SCREE_LATTICE_H

#include "terrain/field.h"

enum {
    LATTICE_TILE = 16, /* Texels along a tile's side. */
    LATTICE_TEXELS = LATTICE_TILE + 2 * FIELD_REACH,
    LATTICE_PER_TEXEL = 4,
    LATTICE_CELLS = LATTICE_TILE * LATTICE_PER_TEXEL,
    LATTICE_FINE = 8,         /* Fine cells along the side of a cell. */
    LATTICE_SCALE = 384 * 384 /* A sample is the density times this. */
};

/* The threshold is just under a density of 127.5, so that no sample equals it and a tie counts as
 * ground. */
#define LATTICE_THRESHOLD (127.5 * LATTICE_SCALE - 0.3)

typedef struct lattice {
    /* The tile's texels, and those within FIELD_REACH of it. Set these and call lattice_fill. */
    uint8_t texels[LATTICE_TEXELS][LATTICE_TEXELS];
    /* There is a ring of samples outside the tile, so read these with lattice_sample. */
    int samples[LATTICE_CELLS + 3][LATTICE_CELLS + 3];
    /* Whether the outline near a sample may bend too sharply for the cells round it. */
    bool sharp[LATTICE_CELLS + 1][LATTICE_CELLS + 1];
    bool any_sharp;
} lattice;

typedef struct fine_cell {
    double samples[LATTICE_FINE + 1][LATTICE_FINE + 1];
} fine_cell;

void lattice_fill(lattice *lattice);

/* Sample 0, 0 lies on the tile's lower left corner. */
static inline int lattice_sample(const lattice *lattice, int x, int y) {
    return lattice->samples[y + 1][x + 1];
}

/* Whether the cell whose lower left sample is x, y is to be cut into finer ones. */
static inline bool lattice_is_fine(const lattice *lattice, int x, int y) {
    return lattice->sharp[y][x] || lattice->sharp[y][x + 1] || lattice->sharp[y + 1][x] ||
           lattice->sharp[y + 1][x + 1];
}

/* Samples such a cell. The outline through it meets that of a coarse neighbour with no gap. */
void lattice_refine(const lattice *lattice, int x, int y, fine_cell *out);

#endif
