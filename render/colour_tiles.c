#include "render/colour_tiles.h"

#include <stdlib.h>
#include <string.h>

/* Smaller tiles waste fewer lookups but cost more triangles. */
enum { TILES_UP_THE_SCREEN = 60 };

/* The blocks that a column or a row of tiles lies on. `first` has been wrapped. */
typedef struct block_span {
    int first, count;
} block_span;

/* `origin` is where the screen starts on the lattice, and `step` is the size of its pixels
 * there. */
static block_span span_of(double origin, double step, int from, int to, int blocks) {
    const int first = floor_int((origin + (from + 0.5) * step) / COLOUR_BLOCK_PIXELS);
    const int last = floor_int((origin + (to - 0.5) * step) / COLOUR_BLOCK_PIXELS);
    return (block_span){floor_mod(first, blocks), last - first + 1};
}

/* The merged row is written twice over, so that no span of it has to wrap. */
static void merge_rows(const colour_pages *pages, block_span rows, uint8_t *restrict merged) {
    const size_t across = (size_t)pages->ground.width / COLOUR_BLOCK_PIXELS;
    memset(merged, 0, across);
    for (int i = 0; i < rows.count; i++) {
        const uint8_t *row =
            pages->blocks +
            (size_t)((rows.first + i) % (pages->ground.height / COLOUR_BLOCK_PIXELS)) * across;
        for (size_t x = 0; x < across; x++) {
            merged[x] |= row[x];
        }
    }
    memcpy(merged + across, merged, across);
}

static void gather(const colour_pages *pages, vec origin, double step, tile_grid *screen,
                   block_span *columns, uint8_t *merged) {
    const viewport *view = &pages->view;
    const int size = screen->size;
    for (int x = 0; x < screen->columns; x++) {
        columns[x] = span_of(origin.x, step, x * size, min_int((x + 1) * size, view->width),
                             pages->ground.width / COLOUR_BLOCK_PIXELS);
    }
    uint32_t *tile = screen->contents.items;
    for (int y = 0; y < screen->rows; y++) {
        merge_rows(pages,
                   span_of(origin.y, step, y * size, min_int((y + 1) * size, view->height),
                           pages->ground.height / COLOUR_BLOCK_PIXELS),
                   merged);
        for (const block_span *span = columns; span < columns + screen->columns; span++) {
            uint32_t contents = 0;
            for (int i = 0; i < span->count; i++) {
                contents |= merged[span->first + i];
            }
            *tile++ = contents;
        }
    }
}

bool colour_tiles_gather(const colour_pages *pages, uint8_t hidden, tile_grid *screen) {
    const viewport *view = &pages->view;
    if (!tile_grid_begin(screen, view->width, view->height,
                         tiling_tile_pixels(view->height, TILES_UP_THE_SCREEN))) {
        return false;
    }
    const vec origin = colour_pages_from_screen(pages, (vec){0, 0});
    const double step = viewport_units_per_pixel(view) / pages->lattice.pixel;
    block_span *columns = malloc((size_t)screen->columns * sizeof *columns +
                                 2 * (size_t)pages->ground.width / COLOUR_BLOCK_PIXELS);
    if (!columns) {
        return false;
    }
    gather(pages, origin, step, screen, columns, (uint8_t *)(columns + screen->columns));
    free(columns);
    for (int i = 0; hidden && i < screen->columns * screen->rows; i++) {
        screen->contents.items[i] =
            (screen->contents.items[i] & ~(uint32_t)hidden) | (hidden & HAS_GROUND ? HAS_AIR : 0U);
    }
    return true;
}

bool colour_tiles_merge(const colour_pages *pages, const backdrop *behind, tiling *tiling,
                        shading_job *job) {
    const viewport *view = &pages->view;
    tile_grid *screen = &tiling->screen;
    tile_features_mark_stars(screen, behind);
    const vec size = {pages->ground.width, pages->ground.height};
    const vec origin = colour_pages_from_screen(pages, (vec){0, 0});
    const double step = viewport_units_per_pixel(view) / pages->lattice.pixel;
    const vec start = {fraction(origin.x / size.x), fraction(origin.y / size.y)};
    const vec per_pixel = {step / size.x, step / size.y};
    uniforms_set_pages(&job->uniforms, start, per_pixel);
    job->tiling = tiling;
    job->ground_pages = pages->ground.texture;
    job->behind_pages = pages->behind.texture;
    return tiling_merge(
        tiling, &(tiling_def){behind, view->width, view->height, .has_seam = true,
                              .seam_column = (int)((1 - start.x) / per_pixel.x) / screen->size,
                              .seam_row = (int)((1 - start.y) / per_pixel.y) / screen->size});
}
