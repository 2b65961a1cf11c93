#include "physics/bodies/open_space.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

#define LEAST_CELL_SIDE 40.0 /* In world units. */

typedef ARRAY(int) cell_stack;

/* `band` has room for two rows of texels. */
static void close_row(const grid *density, const open_space *space, int row, uint8_t *band) {
    const int side = space->cell_texels;
    const int width = density->width;
    uint8_t *densest = band + width;
    memset(densest, 0, (size_t)width);
    for (int y = row * side; y < (row + 1) * side; y++) {
        grid_read(density, (rect){0, y, width, y + 1}, band, 0);
        for (int x = 0; x < width; x++) {
            densest[x] = band[x] > densest[x] ? band[x] : densest[x];
        }
    }
    uint8_t *cells = space->cells + (ptrdiff_t)row * space->columns;
    for (int column = 0, columns = space->columns; column < columns; column++) {
        bool open = true;
        for (int x = column * side; x < (column + 1) * side; x++) {
            open &= densest[x] < TERRAIN_SOLID;
        }
        cells[column] = open ? CELL_UNSEEN : CELL_CLOSED;
    }
}

/* Pushes the first cell of each run of `kind` that lies from `first` to before `end`. */
static bool push_runs(const open_space *space, int first, int end, uint8_t kind,
                      cell_stack *stack) {
    if (first < 0 || end > space->columns * space->rows) {
        return true;
    }
    for (int i = first; i < end; i++) {
        if (space->cells[i] == kind && (i == first || space->cells[i - 1] != kind) &&
            !ARRAY_PUSH(*stack, i)) {
            return false;
        }
    }
    return true;
}

/* Relabels the cells that are joined to `start`, a row's run at a time. Returns their number, or -1
 * when out of memory. */
static int flood(const open_space *space, int start, uint8_t label, cell_stack *stack) {
    uint8_t *cells = space->cells;
    const int columns = space->columns;
    const uint8_t old = cells[start];
    int area = 0;
    bool has_memory = ARRAY_PUSH(*stack, start);
    while (has_memory && stack->count > 0) {
        int first = stack->items[--stack->count];
        if (cells[first] != old) {
            continue;
        }
        const int row_start = first - first % columns;
        int end = first + 1;
        while (first > row_start && cells[first - 1] == old) {
            first--;
        }
        while (end < row_start + columns && cells[end] == old) {
            end++;
        }
        memset(cells + first, label, (size_t)(end - first));
        area += end - first;
        has_memory = push_runs(space, first - columns, end - columns, old, stack) &&
                     push_runs(space, first + columns, end + columns, old, stack);
    }
    return has_memory ? area : -1;
}

static bool mark_largest(const open_space *space) {
    cell_stack stack = {0};
    int area = 0;
    int largest = 0;
    int inside_largest = 0;
    for (int i = 0; area >= 0 && i < space->columns * space->rows; i++) {
        area = space->cells[i] == CELL_UNSEEN ? flood(space, i, CELL_POCKET, &stack) : 0;
        /* Of two that are as large, the higher is taken. */
        if (area > 0 && area >= largest) {
            largest = area;
            inside_largest = i;
        }
    }
    if (area >= 0 && largest > 0) {
        area = flood(space, inside_largest, CELL_MAIN, &stack);
    }
    free(stack.items);
    return area >= 0;
}

bool open_space_find(const scree_terrain *terrain, open_space *out) {
    const grid *density = terrain->density;
    const int side = (int)ceil(LEAST_CELL_SIDE / terrain->texel_size);
    *out = (open_space){side, density->width / side, density->height / side, NULL};
    out->cells = calloc((size_t)out->columns * (size_t)out->rows + 1, 1);
    uint8_t *band = malloc(2 * (size_t)density->width);
    const bool has_memory = out->cells && band;
    for (int row = 0; has_memory && row < out->rows; row++) {
        close_row(density, out, row, band);
    }
    free(band);
    return has_memory && mark_largest(out);
}
