#include "terrain/flow/slide_write.h"

#include <stdlib.h>

enum {
    LEAST_COVERING = 48, /* Less loose ground than this leaves the marks under it as they are. */
    MOST_MASK_SIDE = GRID_CHUNK * LAYER_FINEST_DETAIL
};

static rect area_of(const slide_cells *cells, const slide_tile *tile) {
    return grid_slot_area(cells->terrain->density, tile->slot);
}

static const slide_cell *cell_of(const slide_tile *tile, int x, int y) {
    return &tile->cells[y % GRID_CHUNK][x % GRID_CHUNK];
}

/* Returns the wall that lies over the loose ground at a texel. A firm roof counts as wall. */
static int wall_above(slide_cells *cells, int x, int y) {
    while (slide_cell_at(cells, x, y)->old_density >= TERRAIN_SOLID &&
           !slide_is_firm(cells, x, y)) {
        y++;
    }
    if (y >= cells->terrain->density->height) {
        return grid_get(cells->terrain->wall, x, y);
    }
    return slide_is_firm(cells, x, y) ? 255 : grid_get(cells->terrain->wall, x, y);
}

static void wear_wall(slide_cells *cells, int x, int y) {
    int over = y + 1;
    /* Loose ground also fills the topmost firm texels, and those are no roof. */
    while (over < y + 3 && slide_is_firm(cells, x, over - 1) && slide_is_firm(cells, x, over)) {
        over++;
    }
    slide_cell *cell = slide_cell_to_change(cells, x, y);
    if (wall_above(cells, x, over) < TERRAIN_SOLID) {
        cell->wall = (uint8_t)min_int(cell->wall, cell->density);
    }
}

/* Returns the texels of a tile whose density has changed. */
static rect follow_with_wall(slide_cells *cells, const slide_tile *tile) {
    const rect area = area_of(cells, tile);
    rect changed = {0};
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const slide_cell *cell = cell_of(tile, x, y);
            if (cell->density != cell->old_density) {
                changed = rect_union(changed, rect_of_block(x, y, 1));
            }
            if (cell->density < cell->old_density) {
                wear_wall(cells, x, y);
            }
        }
    }
    return changed;
}

/* Returns what a mask should hold where the density has changed. `value` is what it holds now. */
static int mask_value(const slide_cell *cell, const layer *painted, int index, int value) {
    const int loose = cell->density - cell->firm;
    if (index < 0) {
        return loose >= LEAST_COVERING ? 0 : value;
    }
    if (layer_is_loose(painted)) {
        return loose > 0 && index == cell->material ? 255 - cell->firm : 0;
    }
    if (index < cell->material) {
        return value;
    }
    /* A material that was cut back to the firm ground's outline covers that ground again. */
    return loose > 0 ? min_int(value, cell->firm) : value > 0 && value == cell->firm ? 255 : value;
}

/* Fills the fine texels of a mask under one texel of the terrain. They lean as the firm ground
 * does, so that the edge has no steps, and their mean is exactly `value`. */
static void fill_block(uint8_t *block, int detail, int value, int lean_x, int lean_y) {
    const int most = min_int(value, 255 - value);
    lean_x = clamp_int(lean_x, -most, most);
    lean_y = clamp_int(lean_y, -most, most);
    for (int j = 0; j < detail; j++) {
        for (int i = 0; i < detail; i++) {
            const int offset = lean_x * (2 * i + 1 - detail) + lean_y * (2 * j + 1 - detail);
            block[j * MOST_MASK_SIDE + i] = (uint8_t)(value + offset / (2 * detail));
        }
    }
}

static int firm_rise(slide_cells *cells, int x, int y, int dx, int dy) {
    const int before = slide_cell_at(cells, x - dx, y - dy)->firm;
    return (slide_cell_at(cells, x + dx, y + dy)->firm - before) / 2;
}

/* `index` is the material's, or -1 for a decoration. */
static scree_status write_mask(slide_cells *cells, scree_terrain *terrain, rect area,
                               const layer *painted, int index) {
    const int detail = painted->detail;
    const rect fine = rect_scale(area, detail);
    if (!layer_is_loose(painted) && grid_uniform_value(painted->mask, fine) == 0) {
        return status_ok();
    }
    uint8_t means[GRID_CHUNK][GRID_CHUNK], texels[MOST_MASK_SIDE][MOST_MASK_SIDE];
    layer_read_means(painted, area, means[0], GRID_CHUNK);
    grid_read(painted->mask, fine, texels[0], MOST_MASK_SIDE);
    const int sign = layer_is_loose(painted) ? -1 : 1;
    for (int y = area.y0; y < area.y1; y++) {
        for (int x = area.x0; x < area.x1; x++) {
            const slide_cell *cell = slide_cell_at(cells, x, y);
            const int row = y - area.y0, column = x - area.x0, old = means[row][column];
            const int value =
                cell->density != cell->old_density ? mask_value(cell, painted, index, old) : old;
            if (value != old) {
                fill_block(&texels[(ptrdiff_t)row * detail][(ptrdiff_t)column * detail], detail,
                           value, sign * firm_rise(cells, x, y, 1, 0),
                           sign * firm_rise(cells, x, y, 0, 1));
            }
        }
    }
    return terrain_write(terrain, painted->mask, fine, texels[0], MOST_MASK_SIDE);
}

static scree_status write_masks(slide_cells *cells, scree_terrain *terrain, rect area) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        const layer_stack *stack = &terrain->layout.stacks[kind];
        for (int i = 0; i < stack->count; i++) {
            TRY(write_mask(cells, terrain, area, &stack->items[i],
                           kind == LAYER_MATERIAL ? i : -1));
        }
    }
    return status_ok();
}

static scree_status write_tile(slide_cells *cells, scree_terrain *terrain, const slide_tile *tile) {
    static const channel_id written[] = {CHANNEL_DENSITY, CHANNEL_WALL, CHANNEL_SCORCH,
                                         CHANNEL_FALLING, CHANNEL_FLIGHT};
    const rect area = area_of(cells, tile);
    uint8_t texels[CHANNEL_COUNT][GRID_CHUNK][GRID_CHUNK];
    grid_read(terrain->scorch, area, texels[CHANNEL_SCORCH][0], GRID_CHUNK);
    rect changed = {0};
    for (int j = 0; j < rect_height(area); j++) {
        for (int i = 0; i < rect_width(area); i++) {
            const slide_cell *cell = &tile->cells[j][i];
            texels[CHANNEL_DENSITY][j][i] = cell->density;
            texels[CHANNEL_WALL][j][i] = cell->wall;
            texels[CHANNEL_FALLING][j][i] = cell->falling;
            texels[CHANNEL_FLIGHT][j][i] = cell->flight;
            if (cell->density != cell->old_density) {
                changed = rect_union(changed, rect_of_block(area.x0 + i, area.y0 + j, 1));
                if (cell->density - cell->firm >= LEAST_COVERING) {
                    texels[CHANNEL_SCORCH][j][i] = 0;
                }
            }
        }
    }
    for (int i = 0; i < COUNT_OF(written); i++) {
        TRY(terrain_write(terrain, terrain->grids[written[i]], area, texels[written[i]][0],
                          GRID_CHUNK));
    }
    return rect_empty(changed) ? status_ok() : write_masks(cells, terrain, changed);
}

static int compare_slots(const void *a, const void *b) {
    return (*(slide_tile *const *)a)->slot - (*(slide_tile *const *)b)->slot;
}

scree_status slide_write(slide_cells *cells, scree_terrain *terrain, rect *changed) {
    *changed = (rect){0};
    if (cells->used == 0) {
        return status_ok();
    }
    /* The order in which tiles were read depends on what was awake, and the result must not. */
    qsort(cells->tiles.items, (size_t)cells->used, sizeof(slide_tile *), compare_slots);
    for (int i = 0, count = cells->used; i < count; i++) {
        if (cells->tiles.items[i]->is_touched) {
            *changed = rect_union(*changed, follow_with_wall(cells, cells->tiles.items[i]));
        }
    }
    if (cells->is_out_of_memory) {
        return status_no_memory();
    }
    for (int i = 0; i < cells->used; i++) {
        if (cells->tiles.items[i]->is_touched) {
            TRY(write_tile(cells, terrain, cells->tiles.items[i]));
        }
    }
    return status_ok();
}
