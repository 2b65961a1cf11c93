#include "physics/lattice.h"

#include <stdlib.h>
#include <string.h>

enum {
    SAMPLES = LATTICE_CELLS + 3,
    FINE_PER_TEXEL = LATTICE_PER_TEXEL * LATTICE_FINE,
    FINE_CUBED = LATTICE_FINE * LATTICE_FINE * LATTICE_FINE,
    HALF_WAY = 255 * (LATTICE_SCALE / 2),
    /* The field changes by less than this across the diagonal of a cell. */
    MOST_CHANGE = 72 * LATTICE_SCALE,
};

/* Marching squares strays from the outline by about an eighth of the field's bend over its slope,
 * in cells. A sample is sharp if its slope is less than this many times its bend. */
#define LEAST_SLOPE_PER_BEND 1.5

/* The B-spline's four weights at `step` parts in `steps` of a texel. They sum to 6 * steps^3. */
static inline void spline_weights(int step, int steps, int weights[4]) {
    const int t = step, u = steps - step, whole = steps * steps * steps;
    weights[0] = u * u * u;
    weights[1] = 4 * whole - 3 * t * t * (2 * steps - t);
    weights[2] = 4 * whole - 3 * u * u * (2 * steps - u);
    weights[3] = t * t * t;
}

/* Filters along the rows, then along the columns. The first sample lies a quarter of a texel past
 * the centre of the second texel. */
static void sample_field(lattice *lattice) {
    int weights[LATTICE_PER_TEXEL][4];
    for (int i = 0; i < LATTICE_PER_TEXEL; i++) {
        spline_weights(i, LATTICE_PER_TEXEL, weights[i]);
    }
    int rows[LATTICE_TEXELS][SAMPLES];
    for (int y = 0; y < LATTICE_TEXELS; y++) {
        for (int i = 0; i < SAMPLES; i++) {
            const int *w = weights[(i + 1) % LATTICE_PER_TEXEL];
            const uint8_t *p = &lattice->texels[y][(i + 1) / LATTICE_PER_TEXEL];
            rows[y][i] = w[0] * p[0] + w[1] * p[1] + w[2] * p[2] + w[3] * p[3];
        }
    }
    for (int j = 0; j < SAMPLES; j++) {
        const int *w = weights[(j + 1) % LATTICE_PER_TEXEL];
        const int y = (j + 1) / LATTICE_PER_TEXEL;
        for (int i = 0; i < SAMPLES; i++) {
            lattice->samples[j][i] = w[0] * rows[y][i] + w[1] * rows[y + 1][i] +
                                     w[2] * rows[y + 2][i] + w[3] * rows[y + 3][i];
        }
    }
}

static bool is_sharp(const lattice *lattice, int x, int y) {
    const int *below = &lattice->samples[y][x], *level = &lattice->samples[y + 1][x],
              *above = &lattice->samples[y + 2][x];
    const vec slope = {(level[2] - level[0]) / 2.0, (above[1] - below[1]) / 2.0};
    const double bend = abs(level[0] - 2 * level[1] + level[2]) +
                        abs(below[1] - 2 * level[1] + above[1]) +
                        abs(above[2] - above[0] - below[2] + below[0]) / 2.0;
    const bool near_outline = abs(level[1] - HALF_WAY) <= fabs(slope.x) + fabs(slope.y) + bend / 2;
    const double least_slope = LEAST_SLOPE_PER_BEND * bend;
    return near_outline && vec_dot(slope, slope) < least_slope * least_slope;
}

void lattice_fill(lattice *lattice) {
    sample_field(lattice);
    memset(lattice->sharp, 0, sizeof lattice->sharp);
    lattice->any_sharp = false;
    for (int y = 0; y <= LATTICE_CELLS; y++) {
        for (int x = 0; x <= LATTICE_CELLS; x++) {
            if (abs(lattice_sample(lattice, x, y) - HALF_WAY) < MOST_CHANGE &&
                is_sharp(lattice, x, y)) {
                lattice->sharp[y][x] = lattice->any_sharp = true;
            }
        }
    }
}

/* A side with no sharp end may be shared with a coarse cell, which takes it to be a straight
 * ramp. */
static void straighten_sides(const lattice *lattice, int x, int y, fine_cell *out) {
    for (int side = 0; side < 4; side++) {
        const int across = side / 2, up = 1 - across;
        const int x0 = up * (side % 2), y0 = across * (side % 2);
        if (lattice->sharp[y + y0][x + x0] || lattice->sharp[y + y0 + up][x + x0 + across]) {
            continue;
        }
        const double from = lattice_sample(lattice, x + x0, y + y0);
        const double to = lattice_sample(lattice, x + x0 + across, y + y0 + up);
        for (int i = 1; i < LATTICE_FINE; i++) {
            out->samples[y0 * LATTICE_FINE + up * i][x0 * LATTICE_FINE + across * i] =
                lerp(from, to, (double)i / LATTICE_FINE);
        }
    }
}

void lattice_refine(const lattice *lattice, int x, int y, fine_cell *out) {
    /* A cell lies wholly between two texel centres. The tile starts half way between two. */
    const int column = x + LATTICE_PER_TEXEL / 2, row = y + LATTICE_PER_TEXEL / 2;
    int w[4];
    int64_t rows[4][LATTICE_FINE + 1];
    for (int i = 0; i <= LATTICE_FINE; i++) {
        spline_weights(column % LATTICE_PER_TEXEL * LATTICE_FINE + i, FINE_PER_TEXEL, w);
        for (int j = 0; j < 4; j++) {
            const uint8_t *p =
                &lattice->texels[row / LATTICE_PER_TEXEL + j][column / LATTICE_PER_TEXEL];
            rows[j][i] = w[0] * p[0] + w[1] * p[1] + w[2] * p[2] + w[3] * p[3];
        }
    }
    for (int j = 0; j <= LATTICE_FINE; j++) {
        spline_weights(row % LATTICE_PER_TEXEL * LATTICE_FINE + j, FINE_PER_TEXEL, w);
        for (int i = 0; i <= LATTICE_FINE; i++) {
            const int64_t sum =
                w[0] * rows[0][i] + w[1] * rows[1][i] + w[2] * rows[2][i] + w[3] * rows[3][i];
            const int64_t whole = sum / FINE_CUBED / FINE_CUBED;
            out->samples[j][i] = (double)whole;
        }
    }
    straighten_sides(lattice, x, y, out);
}
