#include "physics/bodies/open_space.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

typedef ARRAY(int) cell_stack;

static void keep_densest(uint8_t *restrict densest, const uint8_t *restrict texels, int count) {
    for (int x = 0; x < count; x++) {
        densest[x] = texels[x] > densest[x] ? texels[x] : densest[x];
    }
}

/* Finds which cells of a row are open. `band` has room for two rows of texels. */
static void survey_row(const grid *density, const open_space *space, int row, uint8_t *band) {
    const int side = space->cell_texels;
    const int width = density->width;
    uint8_t *upwards = band + width;
    memset(upwards, 0, (size_t)width);
    for (int y = row * side; y < (row + 1) * side; y++) {
        grid_read(density, (rect){0, y, width, y + 1}, band, 0);
        keep_densest(upwards, band, width);
    }
    for (int shift = 0; shift < side; shift++) {
        keep_densest(band, upwards + shift, width - shift);
    }
    uint8_t *cells = space->cells + (ptrdiff_t)row * space->columns;
    for (ptrdiff_t column = 0, columns = space->columns; column < columns; column++) {
        cells[column] = band[column * side] < TERRAIN_SOLID ? CELL_UNSEEN : CELL_CLOSED;
    }
}

/* Returns the first cell of `kind` from `first` to before `end`, or `end` if there is none. */
static int find_cell(const open_space *space, int first, int end, uint8_t kind) {
    const uint8_t *found = memchr(space->cells + first, kind, (size_t)(end - first));
    return found ? (int)(found - space->cells) : end;
}

/* Returns where the run of like cells that starts at `first` ends, which is at `end` at most. */
static int run_end(const open_space *space, int first, int end) {
    enum { STRIDE = 8 }; /* Most runs are long, so this many cells are compared at once. */
    const uint8_t *cells = space->cells;
    int next = first + 1;
    while (next + STRIDE <= end && memcmp(cells + next - 1, cells + next, STRIDE) == 0) {
        next += STRIDE;
    }
    while (next < end && cells[next] == cells[first]) {
        next++;
    }
    return next;
}

/* Pushes the first cell of each run of `kind` that lies from `first` to before `end`. */
static bool push_runs(const open_space *space, int first, int end, uint8_t kind,
                      cell_stack *stack) {
    if (first < 0 || end > space->columns * space->rows) {
        return true;
    }
    while ((first = find_cell(space, first, end, kind)) < end) {
        if (!ARRAY_PUSH(*stack, first)) {
            return false;
        }
        first = run_end(space, first, end);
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
        const int end = run_end(space, first, row_start + columns);
        while (first > row_start && cells[first - 1] == old) {
            first--;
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
    const int count = space->columns * space->rows;
    for (int i = 0; area >= 0 && (i = find_cell(space, i, count, CELL_UNSEEN)) < count;) {
        area = flood(space, i, CELL_POCKET, &stack);
        /* Of two that are as large, the higher is taken. */
        if (area >= largest) {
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

bool open_space_join_frame(const open_space *space) {
    cell_stack stack = {0};
    bool has_memory = true;
    for (int row = 0; row < space->rows; row++) {
        const int step = row == 0 || row == space->rows - 1 ? 1 : max_int(1, space->columns - 1);
        for (int at = row * space->columns; has_memory && at < (row + 1) * space->columns;
             at += step) {
            has_memory =
                space->cells[at] != CELL_POCKET || flood(space, at, CELL_MAIN, &stack) >= 0;
        }
    }
    free(stack.items);
    return has_memory;
}

bool open_space_find(const scree_terrain *terrain, double least_cell_units, open_space *out) {
    const grid *density = terrain->density;
    const int side = (int)ceil(least_cell_units / terrain->texel_size);
    *out = (open_space){side, density->width / side, density->height / side, NULL};
    out->cells = calloc((size_t)out->columns * (size_t)out->rows + 1, 1);
    uint8_t *band = malloc(2 * (size_t)density->width);
    const bool has_memory = out->cells && band;
    for (int row = 0; has_memory && row < out->rows; row++) {
        survey_row(density, out, row, band);
    }
    free(band);
    return has_memory && mark_largest(out);
}
