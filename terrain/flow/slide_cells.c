#include "terrain/flow/slide_cells.h"

#include <stdlib.h>

enum { TILE_TEXELS = GRID_CHUNK * GRID_CHUNK };

scree_status slide_cells_begin(slide_cells *cells, const scree_terrain *terrain) {
    const grid *density = terrain->density;
    if (!cells->by_slot) {
        cells->by_slot =
            calloc((size_t)density->columns * (size_t)density->rows, sizeof(slide_tile *));
    }
    if (!cells->by_slot) {
        return status_no_memory();
    }
    while (cells->used > 0) {
        cells->by_slot[cells->tiles.items[--cells->used]->slot] = NULL;
    }
    cells->terrain = terrain;
    cells->is_out_of_memory = false;
    return status_ok();
}

void slide_cells_release(slide_cells *cells) {
    for (int i = 0; i < cells->tiles.count; i++) {
        free(cells->tiles.items[i]);
    }
    free(cells->tiles.items);
    free(cells->by_slot);
    *cells = (slide_cells){0};
}

static void read_tile(const scree_terrain *terrain, slide_tile *tile) {
    const int columns = terrain->density->columns;
    const rect area = rect_of_block(tile->slot % columns, tile->slot / columns, GRID_CHUNK);
    uint8_t density[TILE_TEXELS], falling[TILE_TEXELS], flight[TILE_TEXELS], wall[TILE_TEXELS];
    uint8_t loose[TILE_TEXELS], material[TILE_TEXELS];
    grid_read(terrain->density, area, density, GRID_CHUNK);
    grid_read(terrain->wall, area, wall, GRID_CHUNK);
    grid_read(terrain->grids[CHANNEL_FALLING], area, falling, GRID_CHUNK);
    grid_read(terrain->grids[CHANNEL_FLIGHT], area, flight, GRID_CHUNK);
    layout_read_looseness(&terrain->layout, area, loose, material);
    for (int i = 0; i < TILE_TEXELS; i++) {
        tile->cells[i / GRID_CHUNK][i % GRID_CHUNK] =
            (slide_cell){.density = density[i],
                         .firm = (uint8_t)min_int(density[i], 255 - loose[i]),
                         .material = material[i],
                         .falling = falling[i],
                         .flight = flight[i],
                         .wall = wall[i],
                         .old_density = density[i],
                         .old_falling = falling[i],
                         .old_flight = flight[i]};
    }
}

static slide_tile *spare_tile(slide_cells *cells) {
    if (cells->used == cells->tiles.count) {
        slide_tile *made = malloc(sizeof *made);
        /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        if (!made || !ARRAY_PUSH(cells->tiles, made)) {
            free(made);
            return NULL;
        }
    }
    return cells->tiles.items[cells->used++];
}

static slide_cell *outside(slide_cells *cells, bool is_open) {
    const uint8_t value = is_open ? 0 : 255;
    cells->outside = (slide_cell){.density = value, .firm = value, .old_density = value};
    return &cells->outside;
}

static int slot_of(const grid *density, int x, int y) {
    return y / GRID_CHUNK * density->columns + x / GRID_CHUNK;
}

slide_cell *slide_cells_fetch(slide_cells *cells, int x, int y) {
    const scree_terrain *terrain = cells->terrain;
    const grid *density = terrain->density;
    if (!rect_contains(grid_bounds(density), x, y)) {
        return outside(cells, y < density->height && (grid_value_beyond(density, x, y) == 0 ||
                                                      (y < 0 && terrain->layout.open_floor)));
    }
    const int slot = slot_of(density, x, y);
    slide_tile *tile = cells->by_slot[slot];
    if (!tile) {
        tile = cells->by_slot[slot] = spare_tile(cells);
        if (!tile) {
            cells->is_out_of_memory = true;
            return outside(cells, false);
        }
        tile->slot = slot;
        tile->is_touched = false;
        read_tile(terrain, tile);
    }
    return &tile->cells[y % GRID_CHUNK][x % GRID_CHUNK];
}

slide_cell *slide_cell_to_change(slide_cells *cells, int x, int y) {
    slide_cell *cell = slide_cells_fetch(cells, x, y);
    if (cell != &cells->outside) {
        cells->by_slot[slot_of(cells->terrain->density, x, y)]->is_touched = true;
    }
    return cell;
}

bool slide_cells_have_changed(const slide_cells *cells) {
    for (int i = 0; i < cells->used; i++) {
        const slide_tile *tile = cells->tiles.items[i];
        for (int j = 0; tile->is_touched && j < TILE_TEXELS; j++) {
            const slide_cell *cell = &tile->cells[j / GRID_CHUNK][j % GRID_CHUNK];
            if (cell->density != cell->old_density || cell->falling != cell->old_falling ||
                cell->flight != cell->old_flight) {
                return true;
            }
        }
    }
    return false;
}
