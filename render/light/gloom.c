#include "render/light/gloom.h"

#include <stdlib.h>

/* The gloom starts and is complete at these distances from the sky, in world units. */
#define FIRST_DEPTH 480.0
#define LAST_DEPTH 1500.0
#define LEAST_CELL 120.0
enum { STRAIGHT = 10, DIAGONAL = 14, MOST_COVER = 160 };

typedef struct coarse_area {
    int level;
    double cell_size;
    rect cells;
} coarse_area;

static coarse_area area_for(const scree_terrain *terrain, rect cells, double cell_size) {
    coarse_area area = {.cell_size = terrain->texel_size};
    while (area.cell_size < fmax(LEAST_CELL, cell_size)) {
        area.level++;
        area.cell_size *= 2;
    }
    const rect under = rect_blocks(cells, (int)lround(area.cell_size / cell_size));
    area.cells = rect_grow(under, (int)(LAST_DEPTH / area.cell_size) + 3);
    return area;
}

rect gloom_source(const scree_terrain *terrain, rect cells, double cell_size) {
    const coarse_area area = area_for(terrain, cells, cell_size);
    return grid_coarse_source(terrain->density, area.level, area.cells);
}

/* One of the two passes of a chamfer distance transform. `sign` is 1 to go forwards, and -1 to go
 * back. */
static void spread(uint8_t *distances, int width, int height, int sign) {
    const ptrdiff_t below = (ptrdiff_t)sign * width;
    for (int row = 1; row < height - 1; row++) {
        uint8_t *at = distances + (sign > 0 ? (ptrdiff_t)row * width + 1
                                            : (ptrdiff_t)(height - row) * width - 2);
        for (int i = 0; i < width - 2; i++, at += sign) {
            *at =
                (uint8_t)min_int(*at, min_int(min_int(at[-sign], at[-below]) + STRAIGHT,
                                              min_int(at[-below - 1], at[-below + 1]) + DIAGONAL));
        }
    }
}

bool gloom_measure(const scree_terrain *terrain, light_sheet *sheet) {
    const coarse_area area = area_for(terrain, sheet->cells, sheet->cell_size);
    const int width = rect_width(area.cells), height = rect_height(area.cells);
    const size_t count = rect_area(area.cells);
    uint8_t *cells = malloc(2 * count + 1);
    if (!cells) {
        return false;
    }
    grid_read_coarse(terrain->density, area.level, area.cells, cells, width);
    grid_read_coarse(terrain->wall, area.level, area.cells, cells + count, width);
    for (size_t i = 0; i < count; i++) {
        cells[i] = cells[i] + cells[count + i] > MOST_COVER ? 255 : 0;
    }
    spread(cells, width, height, 1);
    spread(cells, width, height, -1);
    uint8_t gloom_of[256];
    for (int i = 0; i < 256; i++) {
        /* The surface lies about half a cell from the middle of the nearest open one. */
        gloom_of[i] = (uint8_t)(255 * smoothstep(FIRST_DEPTH, LAST_DEPTH,
                                                 ((double)i / STRAIGHT - 0.5) * area.cell_size));
    }
    const double scale = sheet->cell_size / area.cell_size;
    for (int y = sheet->cells.y0; y < sheet->cells.y1; y++) {
        const double up = (y + 0.5) * scale - 0.5 - area.cells.y0, v = up - (int)up;
        for (int x = sheet->cells.x0; x < sheet->cells.x1; x++) {
            const double across = (x + 0.5) * scale - 0.5 - area.cells.x0, u = across - (int)across;
            const uint8_t *at = cells + (ptrdiff_t)up * width + (int)across;
            uint8_t *out = light_sheet_at(sheet, x, y);
            out[GLOOM_CHANNEL] =
                (uint8_t)lerp(lerp(gloom_of[at[0]], gloom_of[at[1]], u),
                              lerp(gloom_of[at[width]], gloom_of[at[width + 1]], u), v);
            out[3] |= out[GLOOM_CHANNEL];
        }
    }
    free(cells);
    return true;
}
