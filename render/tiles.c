#include "render/tiles.h"

#include <stdlib.h>
#include <string.h>

/* Smaller tiles waste fewer lookups but cost more triangles; this balances them in software. */
enum { TILES_UP_THE_SCREEN = 45, TILE_MULTIPLE = 4 };
/* Half a pixel of anti-aliasing, and a little for the shader's single precision. */
#define EDGE_PIXELS 0.52
#define PLACE_SLACK_PIXELS 0.05

enum { HAS_AIR = 1, HAS_GROUND = 2, HAS_CRUST = 4 };

typedef struct classer {
    tiling *tiling;
    vec origin;            /* The screen's corner, in cells. */
    double tiles_per_cell;
    double slack;          /* In tiles. */
    int edge_clearance, solid_depth;
} classer;

void tiling_release(tiling *tiling) {
    free(tiling->rects.items);
    free(tiling->contents.items);
    free(tiling->skylines.items);
    free(tiling->rect_below.items);
}

static uint8_t cell_contents(const classer *work, const page *from, int x, int y) {
    const int clearance = (int)from->clearance[y][x];
    if (clearance <= -work->edge_clearance) {
        return HAS_AIR;
    }
    if (clearance < work->edge_clearance) {
        return HAS_AIR | HAS_GROUND | HAS_CRUST;
    }
    return page_least_depth(from, x, y) >= work->solid_depth ? HAS_GROUND : HAS_GROUND | HAS_CRUST;
}

/* Only a pixel's centre is shaded, so a cell must reach half a pixel into a tile to count. */
static void mark(const classer *work, rect cells, uint8_t contents) {
    tiling *tiling = work->tiling;
    const double scale = work->tiles_per_cell;
    const int x0 = max_int(floor_int((cells.x0 - work->origin.x) * scale + work->slack), 0);
    const int y0 = max_int(floor_int((cells.y0 - work->origin.y) * scale + work->slack), 0);
    const int x1 = min_int(floor_int((cells.x1 - work->origin.x) * scale - work->slack), tiling->columns - 1);
    const int y1 = min_int(floor_int((cells.y1 - work->origin.y) * scale - work->slack), tiling->rows - 1);
    for (int y = y0; y <= y1; y++) {
        for (int x = x0; x <= x1; x++) {
            tiling->contents.items[y * tiling->columns + x] |= contents;
        }
    }
}

/* Marks runs of alike cells. */
static void mark_page(const classer *work, const page *from, rect cells, rect seen) {
    if (from->featureless) {
        mark(work, cells, cell_contents(work, from, 0, 0));
        return;
    }
    const rect part = rect_intersect(cells, seen);
    for (int y = part.y0; y < part.y1; y++) {
        for (int x = part.x0, end; x < part.x1; x = end) {
            const uint8_t contents = cell_contents(work, from, x - cells.x0, y - cells.y0);
            end = x + 1;
            while (end < part.x1 &&
                   cell_contents(work, from, end - cells.x0, y - cells.y0) == contents) {
                end++;
            }
            mark(work, (rect){x, y, end, y + 1}, contents);
        }
    }
}

static void mark_contents(tiling *tiling, const terrain_window *window, const viewport *view,
                          int solid_depth) {
    const double cells_per_pixel = viewport_units_per_pixel(view) / window->cell_size;
    const classer work = {
        .tiling = tiling,
        .origin = window_to_cells(window, viewport_to_world(view, (vec){0, 0})),
        .tiles_per_cell = 1 / (cells_per_pixel * tiling->size),
        .slack = (0.5 - PLACE_SLACK_PIXELS) / tiling->size,
        .edge_clearance = (int)ceil(EDGE_PIXELS * cells_per_pixel * CLEARANCE_STEPS),
        .solid_depth = solid_depth,
    };
    const vec far = vec_along(work.origin, (vec){view->width, view->height}, cells_per_pixel);
    const rect seen = box_cells(box_around(work.origin, far, 0), 1);
    memset(tiling->contents.items, 0, (size_t)tiling->columns * (size_t)tiling->rows);
    for (int row = window->pages.y0; row < window->pages.y1; row++) {
        for (int column = window->pages.x0; column < window->pages.x1; column++) {
            mark_page(&work, window_page(window, column, row),
                      rect_of_block(column, row, PAGE_CELLS), seen);
        }
    }
}

static tile_style style_of(const tiling *tiling, int layer_count, int column, int row) {
    const uint8_t contents = tiling->contents.items[row * tiling->columns + column];
    if (contents == HAS_GROUND) {
        return (tile_style){.shading = TILE_SOLID};
    }
    /* From the front, until a layer hides the rest. */
    uint8_t shown[BACKDROP_LAYERS];
    int count = 0;
    bool covered = false;
    for (int layer = layer_count - 1; layer > 0 && !covered; layer--) {
        const skyline line = tiling->skylines.items[column * BACKDROP_LAYERS + layer];
        if (row * tiling->size < line.clear_from) {
            shown[count++] = (uint8_t)layer;
        }
        covered = count > 0 && (row + 1) * tiling->size <= line.opaque_below;
    }
    if (!covered) {
        shown[count++] = 0;
    }
    if (contents == HAS_AIR && count <= 2) {
        return (tile_style){count == 1 ? TILE_BACKDROP : TILE_SKYLINE, {shown[count - 1], shown[0]}};
    }
    if (count == 1 || !(contents & HAS_AIR)) {
        return (tile_style){TILE_EDGE, {shown[0], shown[0]}};
    }
    return (tile_style){.shading = TILE_FULL};
}

static bool same_style(tile_style a, tile_style b) {
    return a.shading == b.shading && a.layers[0] == b.layers[0] && a.layers[1] == b.layers[1];
}

/* Adds a run of tiles in one row, as the top of the rectangle below it if they match. */
static bool add_run(tiling *tiling, rect tiles, tile_style style, const viewport *view) {
    const rect pixels =
        rect_intersect(rect_scale(tiles, tiling->size), (rect){0, 0, view->width, view->height});
    int *below = &tiling->rect_below.items[tiles.x0];
    tile_rect *under = *below >= 0 ? &tiling->rects.items[*below] : NULL;
    if (under && under->pixels.y1 == pixels.y0 && under->pixels.x1 == pixels.x1 &&
        same_style(under->style, style)) {
        under->pixels.y1 = pixels.y1;
        return true;
    }
    *below = tiling->rects.count;
    return ARRAY_PUSH(tiling->rects, (tile_rect){pixels, style});
}

static bool merge_tiles(tiling *tiling, int layer_count, const viewport *view) {
    tiling->rects.count = 0;
    for (int row = 0; row < tiling->rows; row++) {
        int start = 0;
        tile_style run = style_of(tiling, layer_count, 0, row);
        for (int column = 1; column <= tiling->columns; column++) {
            const bool last = column == tiling->columns;
            const tile_style style = last ? run : style_of(tiling, layer_count, column, row);
            if (last || !same_style(style, run)) {
                if (!add_run(tiling, (rect){start, row, column, row + 1}, run, view)) {
                    return false;
                }
                start = column;
                run = style;
            }
        }
    }
    return true;
}

bool tiling_build(tiling *tiling, const terrain_window *window, const backdrop *backdrop,
                  const viewport *view, int solid_depth) {
    tiling->size = max_int(2, view->height / TILES_UP_THE_SCREEN / TILE_MULTIPLE) * TILE_MULTIPLE;
    const rect tiles = rect_blocks((rect){0, 0, view->width, view->height}, tiling->size);
    tiling->columns = tiles.x1;
    tiling->rows = tiles.y1;
    if (!ARRAY_RESERVE(tiling->contents, tiles.x1 * tiles.y1) ||
        !ARRAY_RESERVE(tiling->rects, tiles.x1 * tiles.y1) ||
        !ARRAY_RESERVE(tiling->skylines, tiles.x1 * BACKDROP_LAYERS) ||
        !ARRAY_RESERVE(tiling->rect_below, tiles.x1)) {
        return false;
    }
    for (int column = 0; column < tiling->columns; column++) {
        tiling->rect_below.items[column] = -1;
        for (int layer = 1; layer < backdrop->layer_count; layer++) {
            tiling->skylines.items[column * BACKDROP_LAYERS + layer] = backdrop_skyline(
                backdrop, layer, column * tiling->size, (column + 1) * tiling->size);
        }
    }
    mark_contents(tiling, window, view, solid_depth);
    return merge_tiles(tiling, backdrop->layer_count, view);
}

bool tiling_build_whole(tiling *tiling, const viewport *view) {
    tiling->rects.count = 0;
    return ARRAY_PUSH(tiling->rects,
                      (tile_rect){{0, 0, view->width, view->height}, {.shading = TILE_FULL}});
}
