#include "render/tile_features.h"

#include <stdlib.h>
#include <string.h>

/* Only a pixel's centre is shaded, so a cell counts in a tile only if it reaches nearly half a
 * pixel into it. */
#define INSET_PIXELS 0.45

typedef struct classer {
    tile_grid *screen;
    vec origin; /* The screen's bottom-left corner, in cells. */
    double tiles_per_cell;
    /* How far a cell must reach into a tile to count, in tiles. It may be negative. */
    double slack;
    rect seen; /* The cells that are on the screen. */
    tile_limits limits;
} classer;

/* The worst that a pixel can find in a cell, or in part of one. */
typedef struct findings {
    double clearance, wall_clearance, least_depth;
    bool scorched;
} findings;

static findings cell_findings(const page *from, int x, int y) {
    return (findings){(double)from->clearance[y][x] / CLEARANCE_STEPS,
                      (double)from->wall_clearance[y][x] / CLEARANCE_STEPS,
                      page_least_depth(from, x, y),
                      from->scorch[y][x] | from->scorch[y][x + 1] | from->scorch[y + 1][x] |
                          from->scorch[y + 1][x + 1]};
}

static uint32_t ground_contents(const tile_limits *limits, findings found) {
    if (found.clearance <= -limits->air_clearance) {
        return HAS_AIR;
    }
    if (found.clearance < limits->ground_clearance) {
        return HAS_EDGE | (found.clearance < limits->air_clearance ? HAS_AIR : 0);
    }
    return HAS_GROUND | (found.least_depth < limits->solid_depth ? HAS_CRUST : 0U);
}

static uint32_t contents_of(const tile_limits *limits, findings found) {
    const uint32_t ground = ground_contents(limits, found);
    const uint32_t behind = (found.wall_clearance >= 0 ? HAS_WALL : 0) |
                            (found.wall_clearance < limits->wall_clearance ? HAS_OPENING : 0);
    return ground | (ground & HAS_AIR ? behind : 0) |
           (found.scorched && ground != HAS_AIR ? HAS_SCORCH : 0);
}

static uint32_t cell_contents(const classer *work, const page *from, int x, int y) {
    return contents_of(&work->limits, cell_findings(from, x, y));
}

static bool has_wall_edge(uint32_t contents) {
    return (contents & HAS_WALL) && (contents & HAS_OPENING);
}

static rect tiles_of(const classer *work, rect cells) {
    const double scale = work->tiles_per_cell;
    const box area = {(cells.x0 - work->origin.x) * scale, (cells.y0 - work->origin.y) * scale,
                      (cells.x1 - work->origin.x) * scale, (cells.y1 - work->origin.y) * scale};
    return rect_intersect(box_cells(box_grow(area, -work->slack), 1),
                          (rect){0, 0, work->screen->columns, work->screen->rows});
}

static void mark(tile_grid *screen, rect tiles, uint32_t contents) {
    for (int y = tiles.y0; y < tiles.y1; y++) {
        for (int x = tiles.x0; x < tiles.x1; x++) {
            screen->contents.items[y * screen->columns + x] |= contents;
        }
    }
}

/* Marks a cell that is near an outline and is larger than a tile. Each tile gets the bounds of
 * its own part of the cell, wherever the bounds of the whole cell leave any doubt. */
static void mark_closely(const classer *work, const page *from, rect page_cells, int x, int y) {
    const rect tiles = tiles_of(work, rect_of_block(x, y, 1));
    const double size = 1 / work->tiles_per_cell;
    const double inset = work->slack * size;
    const int i = x - page_cells.x0;
    const int j = y - page_cells.y0;
    findings found = cell_findings(from, i, j);
    const uint32_t whole = contents_of(&work->limits, found);
    for (int row = tiles.y0; row < tiles.y1; row++) {
        for (int column = tiles.x0; column < tiles.x1; column++) {
            const vec corner = {work->origin.x - x + column * size,
                                work->origin.y - y + row * size};
            const box part = {clamp(corner.x + inset, 0, 1), clamp(corner.y + inset, 0, 1),
                              clamp(corner.x + size - inset, 0, 1),
                              clamp(corner.y + size - inset, 0, 1)};
            if (whole & HAS_EDGE) {
                found.clearance = page_clearance_within(&from->density, i, j, part);
            }
            if (found.clearance > 0) {
                found.least_depth = page_least_depth_within(from, i, j, part);
            }
            if (has_wall_edge(whole) && found.clearance < work->limits.air_clearance) {
                found.wall_clearance = page_clearance_within(&from->wall, i, j, part);
            }
            mark(work->screen, rect_of_block(column, row, 1), contents_of(&work->limits, found));
        }
    }
}

/* Whether cells are so small that a square of the page's summary is not much larger than a tile. */
static bool goes_by_squares(const classer *work) {
    return work->tiles_per_cell * SUMMARY_CELLS < 1.5;
}

/* Returns every flag that some cell of the square may have. */
static uint32_t square_contents(const tile_limits *limits, const cell_ranges *square) {
    const double least = (double)square->least_clearance / CLEARANCE_STEPS,
                 most = (double)square->most_clearance / CLEARANCE_STEPS;
    uint32_t contents = 0;
    if (least < limits->air_clearance) {
        contents |=
            HAS_AIR | (square->most_wall_clearance >= 0 ? HAS_WALL : 0U) |
            (square->least_wall_clearance < limits->wall_clearance * CLEARANCE_STEPS ? HAS_OPENING
                                                                                     : 0U);
    }
    if (most > -limits->air_clearance) {
        contents |= (least < limits->ground_clearance ? HAS_EDGE : 0U) |
                    (square->most_scorch ? HAS_SCORCH : 0U);
    }
    if (most >= limits->ground_clearance) {
        contents |= HAS_GROUND | (square->least_depth < limits->solid_depth ? HAS_CRUST : 0U);
    }
    return contents;
}

static void mark_squares(const classer *work, const page_summary *summary, rect cells) {
    for (int y = 0; y < SUMMARY_SIDE; y++) {
        for (int x = 0; x < SUMMARY_SIDE; x++) {
            mark(work->screen,
                 tiles_of(work, rect_move(rect_of_block(x, y, SUMMARY_CELLS), cells.x0, cells.y0)),
                 square_contents(&work->limits, &summary->squares[y][x]));
        }
    }
}

/* Marks the tiles under a page. Neighbouring cells with the same contents are marked together. */
static void mark_page(const classer *work, const held_page *held, rect cells) {
    const page *from = &held->contents;
    if (from->featureless) {
        mark(work->screen, tiles_of(work, cells), cell_contents(work, from, 0, 0));
        return;
    }
    if (goes_by_squares(work)) {
        mark_squares(work, &held->summary, cells);
        return;
    }
    const rect part = rect_intersect(cells, work->seen);
    for (int y = part.y0; y < part.y1; y++) {
        for (int x = part.x0, end; x < part.x1; x = end) {
            const uint32_t contents = cell_contents(work, from, x - cells.x0, y - cells.y0);
            end = x + 1;
            if (((contents & (HAS_CRUST | HAS_EDGE)) || has_wall_edge(contents)) &&
                work->tiles_per_cell > 1) {
                mark_closely(work, from, cells, x, y);
                continue;
            }
            while (end < part.x1 &&
                   cell_contents(work, from, end - cells.x0, y - cells.y0) == contents) {
                end++;
            }
            mark(work->screen, tiles_of(work, (rect){x, y, end, y + 1}), contents);
        }
    }
}

static classer classer_for(tile_grid *screen, double cell_size, const viewport *view,
                           double margin_pixels) {
    const double cells_per_pixel = viewport_units_per_pixel(view) / cell_size;
    const vec origin = world_to_cells(cell_size, viewport_to_world(view, (vec){0, 0}));
    const vec far = vec_along(origin, (vec){view->width, view->height}, cells_per_pixel);
    return (classer){.screen = screen,
                     .origin = origin,
                     .tiles_per_cell = 1 / (cells_per_pixel * screen->size),
                     .slack = (INSET_PIXELS - margin_pixels) / screen->size,
                     .seen =
                         box_cells(box_around(origin, far, margin_pixels * cells_per_pixel), 1)};
}

void tile_features_mark_ground(tile_grid *screen, const terrain_pages *pages, const viewport *view,
                               tile_limits limits) {
    classer work = classer_for(screen, pages->cell_size, view, limits.margin_pixels);
    work.limits = limits;
    for (int row = pages->in_view.y0; row < pages->in_view.y1; row++) {
        for (int column = pages->in_view.x0; column < pages->in_view.x1; column++) {
            mark_page(&work, terrain_pages_at(pages, column, row),
                      rect_of_block(column, row, PAGE_CELLS));
        }
    }
}

/* Marks the tiles under those cells of a page whose bit is set in `rows`. Each run of set bits
 * is marked at once, together with any identical rows above it. */
static void mark_bits(const classer *work, const uint32_t rows[PAGE_CELLS], rect cells,
                      uint32_t contents) {
    const rect part = rect_intersect(cells, work->seen);
    for (int y = part.y0, top = y; y < part.y1; y = top) {
        uint64_t bits = rows[y - cells.y0];
        while (top < part.y1 && rows[top - cells.y0] == bits) {
            top++;
        }
        while (bits) {
            const int start = __builtin_ctzll(bits);
            const int end = start + __builtin_ctzll(~(bits >> start));
            mark(work->screen, tiles_of(work, (rect){cells.x0 + start, y, cells.x0 + end, top}),
                 contents);
            bits = bits >> end << end;
        }
    }
}

/* Where cells are small, a square's bits are first made all alike, which leaves far fewer runs. */
static void mark_mask(const classer *work, const uint32_t rows[PAGE_CELLS], rect cells,
                      uint32_t contents) {
    _Static_assert(SUMMARY_CELLS == 4, "a square's columns are taken to be one hexadecimal digit");
    if (!goes_by_squares(work)) {
        mark_bits(work, rows, cells, contents);
        return;
    }
    uint32_t squares[PAGE_CELLS];
    for (int y = 0; y < PAGE_CELLS; y += SUMMARY_CELLS) {
        uint32_t any = rows[y] | rows[y + 1] | rows[y + 2] | rows[y + 3];
        any |= any >> 1;
        any |= any >> 2;
        squares[y] = squares[y + 1] = squares[y + 2] = squares[y + 3] = (any & 0x11111111U) * 0xFU;
    }
    mark_bits(work, squares, cells, contents);
}

void tile_features_mark_materials(tile_grid *screen, const materials *materials,
                                  const viewport *view, double margin_pixels) {
    const classer work = classer_for(screen, materials->cell_size, view, margin_pixels);
    for (int index = 0; index < materials->count; index++) {
        if (!(materials->has_picture >> index & 1)) {
            continue;
        }
        for (int row = materials->in_view.y0; row < materials->in_view.y1; row++) {
            for (int column = materials->in_view.x0; column < materials->in_view.x1; column++) {
                const mask_page *from = materials_page(materials, index, column, row);
                const rect cells = rect_of_block(column, row, PAGE_CELLS);
                mark_mask(&work, from->shows, cells, has_material(index));
                mark_mask(&work, from->has_gap, cells, has_gap(index));
            }
        }
    }
}

typedef bool cell_test(const uint8_t *cell);

static bool has_effect(const uint8_t *cell) {
    return cell[3] > 0;
}

/* render/water_sheet.h says what these channels are. The last test is of the next cell along. */
static bool is_uneven_water(const uint8_t *cell) {
    return cell[3] < 255 || cell[2] > 0 || abs(cell[0] - cell[4]) > 1;
}

static inline void mark_cells(tile_grid *screen, const light_sheet *sheet, const viewport *view,
                              cell_test *counts, uint32_t flag) {
    if (sheet->is_blank) {
        return;
    }
    const classer work = classer_for(screen, sheet->cell_size, view, 1);
    const rect part = rect_intersect(sheet->cells, rect_grow(work.seen, 1));
    for (int y = part.y0; y < part.y1; y++) {
        for (int x = part.x0; x < part.x1; x++) {
            const int start = x;
            while (x < part.x1 && counts(light_sheet_at(sheet, x, y))) {
                x++;
            }
            if (x > start) {
                mark(screen, tiles_of(&work, (rect){start - 1, y - 1, x, y + 1}), flag);
            }
        }
    }
}

void tile_features_mark_light(tile_grid *screen, const light_sheet *sheet, const viewport *view,
                              uint32_t flag) {
    mark_cells(screen, sheet, view, has_effect, flag);
}

void tile_features_mark_water(tile_grid *screen, const light_sheet *water, const viewport *view) {
    mark_cells(screen, water, view, has_effect, HAS_WATER);
    mark_cells(screen, water, view, is_uneven_water, HAS_UNEVEN_WATER);
}

bool tile_grid_begin(tile_grid *grid, int width, int height, int tile_pixels) {
    const rect tiles = rect_blocks((rect){0, 0, width, height}, tile_pixels);
    if (!ARRAY_RESERVE(grid->contents, tiles.x1 * tiles.y1)) {
        return false;
    }
    grid->size = tile_pixels;
    grid->columns = tiles.x1;
    grid->rows = tiles.y1;
    memset(grid->contents.items, 0, rect_area(tiles) * sizeof(uint32_t));
    return true;
}

void tile_features_mark_stars(tile_grid *screen, const backdrop *backdrop) {
    for (int i = 0; i < backdrop->twinkles.count; i++) {
        mark(screen,
             rect_intersect(rect_blocks(backdrop->twinkles.areas[i], screen->size),
                            (rect){0, 0, screen->columns, screen->rows}),
             HAS_STAR);
    }
}
