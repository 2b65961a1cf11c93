#include "render/tiles.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum { TILE_MULTIPLE = 4 }; /* A software renderer shades squares of this many pixels at once. */

/* The tiles in the largest submerged rectangle. */
enum { SUBMERGED_COLUMNS = 5, SUBMERGED_ROWS = 3 };

int tiling_tile_pixels(int screen_height, int tiles_up) {
    return max_int(2, screen_height / tiles_up / TILE_MULTIPLE) * TILE_MULTIPLE;
}

void tiling_release(tiling *tiling) {
    free(tiling->rects.items);
    free(tiling->screen.contents.items);
    free(tiling->skylines.items);
    free(tiling->skyline_steps.items);
    free(tiling->rect_below.items);
}

/* Returns the materials that can be seen in a tile. One that covers the whole tile hides all
 * those under it. */
static uint8_t materials_shown(uint32_t contents) {
    const unsigned shown = materials_present(contents);
    unsigned hidden = (shown & ~(unsigned)materials_with_gaps(contents)) >> 1;
    hidden |= hidden >> 1;
    hidden |= hidden >> 2;
    hidden |= hidden >> 4;
    return (uint8_t)(shown & ~hidden);
}

/* Lists the backdrop pictures that show in a tile, from the front until one hides the rest.
 * Returns how many there are. */
static int pictures_shown(const tiling *tiling, const backdrop *backdrop, int column, int row,
                          uint8_t shown[BACKDROP_PICTURES]) {
    int count = 0;
    for (int index = backdrop->picture_count - 1; index > 0; index--) {
        const skyline line = tiling->skylines.items[column * BACKDROP_PICTURES + index];
        if (row * tiling->screen.size < line.clear_from) {
            shown[count++] = (uint8_t)index;
            if ((row + 1) * tiling->screen.size <= line.opaque_below) {
                return count;
            }
        }
    }
    shown[count] = 0;
    return count + 1;
}

/* Chooses the style of a tile that has some back wall or scorch, or a crust in the dark. */
static tile_style backed_style(uint32_t contents, uint8_t has_holes) {
    const uint8_t painted = materials_shown(contents);
    const bool open = (contents & HAS_OPENING) || ((contents & HAS_AIR) && (painted & has_holes));
    if (contents & (HAS_EDGE | HAS_GROUND)) {
        return (tile_style){open ? TILE_ALL : TILE_INNER, .materials = painted};
    }
    /* Only a building shows on the wall. */
    return (tile_style){open ? TILE_OPENING : TILE_WALL,
                        .materials = painted & has_holes ? painted : 0};
}

/* Chooses the class of a tile that has no air. */
static tile_class buried_class(uint32_t contents) {
    return contents & HAS_EDGE    ? TILE_EDGE
           : contents & HAS_CRUST ? TILE_CRUST
           : contents & HAS_SHADE ? TILE_DIM
                                  : TILE_SOLID;
}

static tile_style style_of(const tiling *tiling, const backdrop *backdrop, uint8_t has_holes,
                           int column, int row) {
    const uint32_t contents = tiling->screen.contents.items[row * tiling->screen.columns + column];
    uint8_t shown[BACKDROP_PICTURES];
    if ((contents & (HAS_WALL | HAS_SCORCH)) ||
        ((contents & HAS_SHADE) && (contents & (HAS_EDGE | HAS_CRUST)))) {
        return backed_style(contents, has_holes);
    }
    const uint8_t painted = contents & (HAS_EDGE | HAS_GROUND) ? materials_shown(contents) : 0;
    if (!(contents & HAS_AIR)) {
        return (tile_style){(uint8_t)buried_class(contents), .materials = painted};
    }
    const int count = pictures_shown(tiling, backdrop, column, row, shown);
    const bool only_air = !(contents & (HAS_EDGE | HAS_GROUND));
    if (count > (only_air ? 2 : 1)) {
        return (tile_style){.shading = only_air ? TILE_RIDGES : TILE_FULL, .materials = painted};
    }
    if (!only_air) {
        return (tile_style){TILE_EDGE, {shown[0]}, .materials = painted};
    }
    const bool plain = backdrop_is_plain_from(backdrop, shown[0], row * tiling->screen.size) &&
                       (shown[0] || !(contents & HAS_STAR));
    return (tile_style){count == 1 && plain ? TILE_PLAIN : TILE_SKYLINE,
                        .pictures = {shown[count - 1], count == 2 ? shown[0] : BACKDROP_CLEAR}};
}

static bool same_style(tile_style a, tile_style b) {
    return a.shading == b.shading && a.materials == b.materials && a.pictures[0] == b.pictures[0] &&
           a.pictures[1] == b.pictures[1] && a.wraps == b.wraps && a.is_lit == b.is_lit &&
           a.is_wet == b.is_wet && a.is_submerged == b.is_submerged;
}

/* Adds a run of tiles in one row. If the rectangle below has the same sides and style, that one
 * grows upwards instead. */
static void add_run(tiling *tiling, rect tiles, tile_style style, const tiling_def *def) {
    const rect pixels = rect_intersect(rect_scale(tiles, tiling->screen.size),
                                       (rect){0, 0, def->width, def->height});
    int *below = &tiling->rect_below.items[tiles.x0];
    if (*below >= 0 && !(style.is_submerged && tiles.y0 % SUBMERGED_ROWS == 0)) {
        tile_rect *under = &tiling->rects.items[*below];
        if (under->pixels.y1 == pixels.y0 && under->pixels.x1 == pixels.x1 &&
            same_style(under->style, style)) {
            under->pixels.y1 = pixels.y1;
            return;
        }
    }
    assert(tiling->rects.count < tiling->rects.capacity);
    *below = tiling->rects.count++;
    tiling->rects.items[*below] = (tile_rect){pixels, style};
}

static tile_style style_at(const tiling *tiling, const tiling_def *def, int column, int row) {
    tile_style style = style_of(tiling, def->backdrop, def->has_holes, column, row);
    const uint32_t contents = tiling->screen.contents.items[row * tiling->screen.columns + column];
    style.is_lit = (contents & HAS_MOVING_LIGHT) && tile_class_has_rock(style.shading);
    style.is_wet = (contents & HAS_WATER) && (contents & HAS_AIR);
    style.is_submerged = style.is_wet && def->has_seam && tile_class_is_copy(style.shading) &&
                         !(contents & (HAS_UNEVEN_WATER | HAS_MOVING_LIGHT));
    /* Only plain copies of the pages gain from keeping to one side of the seams. */
    if (def->has_seam && (style.shading == TILE_SOLID || style.shading == TILE_WALL)) {
        style.wraps = (uint8_t)((column > def->seam_column ? PAST_SEAM_ACROSS : 0) |
                                (row > def->seam_row ? PAST_SEAM_UP : 0) |
                                (column == def->seam_column || row == def->seam_row ? ON_SEAM : 0));
    }
    return style;
}

/* Says, far more cheaply than classing it, whether a tile is sure to have the style of the one on
 * its left. */
static bool repeats_left(const tiling *tiling, const tiling_def *def, int column, int row) {
    const uint32_t *contents =
        &tiling->screen.contents.items[row * tiling->screen.columns + column];
    if (contents[0] != contents[-1] || column == def->seam_column ||
        column == def->seam_column + 1) {
        return false;
    }
    const row_span *differing = &tiling->skyline_steps.items[column];
    return !(*contents & HAS_AIR) || row < differing->first || row > differing->last;
}

static void merge_row(tiling *tiling, const tiling_def *def, int row) {
    int start = 0;
    tile_style run = style_at(tiling, def, 0, row);
    for (int column = 1; column <= tiling->screen.columns; column++) {
        const bool last = column == tiling->screen.columns;
        const tile_style style = last || repeats_left(tiling, def, column, row)
                                     ? run
                                     : style_at(tiling, def, column, row);
        const bool ends_strip =
            (def->strip > 0 && tile_class_has_rock(run.shading) && column % def->strip == 0) ||
            (run.is_submerged && column % SUBMERGED_COLUMNS == 0);
        if (last || ends_strip || !same_style(style, run)) {
            add_run(tiling, (rect){start, row, column, row + 1}, run, def);
            start = column;
            run = style;
        }
    }
}

/* Widens a span to hold the rows of tiles that lie differently against two heights, if any do. */
static void add_step(row_span *span, int left, int right, int tile_pixels) {
    if (left != right) {
        span->first = min_int(span->first, min_int(left, right) / tile_pixels - 1);
        span->last = max_int(span->last, max_int(left, right) / tile_pixels);
    }
}

static void find_skylines(tiling *tiling, const backdrop *backdrop, int column) {
    const int size = tiling->screen.size;
    row_span *steps = &tiling->skyline_steps.items[column];
    *steps = (row_span){INT_MAX, INT_MIN};
    for (int index = 1; index < backdrop->picture_count; index++) {
        skyline *line = &tiling->skylines.items[column * BACKDROP_PICTURES + index];
        *line = backdrop_skyline(backdrop, index, column * size, (column + 1) * size);
        if (column > 0) {
            add_step(steps, line[-BACKDROP_PICTURES].clear_from, line->clear_from, size);
            add_step(steps, line[-BACKDROP_PICTURES].opaque_below, line->opaque_below, size);
        }
    }
}

bool tiling_merge(tiling *tiling, const tiling_def *def) {
    const tile_grid *screen = &tiling->screen;
    if (!ARRAY_RESERVE(tiling->rects, screen->columns * screen->rows) ||
        !ARRAY_RESERVE(tiling->skylines, screen->columns * BACKDROP_PICTURES) ||
        !ARRAY_RESERVE(tiling->skyline_steps, screen->columns) ||
        !ARRAY_RESERVE(tiling->rect_below, screen->columns)) {
        return false;
    }
    for (int column = 0; column < screen->columns; column++) {
        tiling->rect_below.items[column] = -1;
        find_skylines(tiling, def->backdrop, column);
    }
    tiling->strip = def->strip;
    tiling->rects.count = 0;
    for (int row = 0; row < screen->rows; row++) {
        merge_row(tiling, def, row);
    }
    return true;
}
