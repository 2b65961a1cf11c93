#include "render/page_summary.h"

#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

/* The extremes down each column of one row of squares. The compiler works these out in vectors. */
typedef struct column_ranges {
    int8_t least[2][PAGE_CELLS], most[2][PAGE_CELLS]; /* The ground's clearance, then the wall's. */
    uint8_t depth[PAGE_CELLS + 1], scorch[PAGE_CELLS + 1];
} column_ranges;

static void range_columns(const int8_t (*rows)[PAGE_CELLS], int8_t *restrict least,
                          int8_t *restrict most) {
    for (int x = 0; x < PAGE_CELLS; x++) {
        int8_t low = rows[0][x], high = low;
        for (int y = 1; y < SUMMARY_CELLS; y++) {
            low = (int8_t)LESSER(low, rows[y][x]);
            high = (int8_t)GREATER(high, rows[y][x]);
        }
        least[x] = low;
        most[x] = high;
    }
}

/* Depth and scorch are held at the cells' corners, so a square has one more of them each way. */
static void range_corners(const page *built, int bottom, column_ranges *restrict out) {
    for (int x = 0; x <= PAGE_CELLS; x++) {
        uint8_t depth = UINT8_MAX, scorch = 0;
        for (int y = bottom; y <= bottom + SUMMARY_CELLS; y++) {
            depth = (uint8_t)LESSER(depth, built->depth[y][x]);
            scorch = (uint8_t)GREATER(scorch, built->scorch[y][x]);
        }
        out->depth[x] = depth;
        out->scorch[x] = scorch;
    }
}

static cell_ranges range_square(const column_ranges *columns, int left) {
    cell_ranges square = {INT8_MAX,
                          INT8_MIN,
                          INT8_MAX,
                          INT8_MIN,
                          columns->depth[left + SUMMARY_CELLS],
                          columns->scorch[left + SUMMARY_CELLS]};
    for (int x = left; x < left + SUMMARY_CELLS; x++) {
        square.least_clearance = (int8_t)LESSER(square.least_clearance, columns->least[0][x]);
        square.most_clearance = (int8_t)GREATER(square.most_clearance, columns->most[0][x]);
        square.least_wall_clearance =
            (int8_t)LESSER(square.least_wall_clearance, columns->least[1][x]);
        square.most_wall_clearance =
            (int8_t)GREATER(square.most_wall_clearance, columns->most[1][x]);
        square.least_depth = (uint8_t)LESSER(square.least_depth, columns->depth[x]);
        square.most_scorch = (uint8_t)GREATER(square.most_scorch, columns->scorch[x]);
    }
    return square;
}

void page_summarise(const page *built, page_summary *out) {
    for (int row = 0; !built->featureless && row < SUMMARY_SIDE; row++) {
        const int bottom = row * SUMMARY_CELLS;
        column_ranges columns;
        range_columns(&built->clearance[bottom], columns.least[0], columns.most[0]);
        range_columns(&built->wall_clearance[bottom], columns.least[1], columns.most[1]);
        range_corners(built, bottom, &columns);
        for (int column = 0; column < SUMMARY_SIDE; column++) {
            out->squares[row][column] = range_square(&columns, column * SUMMARY_CELLS);
        }
    }
}
