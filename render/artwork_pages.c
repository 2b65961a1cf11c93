#include "render/artwork_pages.h"

#include "base/catmull_rom.h"
#include "base/random.h"

#include <stdlib.h>

/* A level is used until a pixel is this many of its cells wide. */
#define MOST_MINIFICATION 1.5
/* The artwork is enlarged until one more doubling would make a cell less than this many pixels. */
#define LEAST_ENLARGED_PIXELS 1.5
enum {
    FINEST_LEVEL = -3,
    COARSEST_LEVEL = 24,
    /* The texture starts with room for the largest piece of colour pages that is baked at once. */
    LEAST_PAGES = 40,
    SPLINE_MARGIN = 2,
    MOST_SOURCE = PAGE_CELLS / 2 + 2 * SPLINE_MARGIN,
};

typedef struct artwork_page {
    uint8_t cells[PAGE_CELLS][PAGE_CELLS][ARTWORK_PLANES];
} artwork_page;

static double cell_size_at(const scree_terrain *terrain, int level) {
    return ldexp(terrain->texel_size / terrain->artwork.detail, level);
}

/* Each level has cells twice as large as the one before. Those of level 0 are the artwork's
 * pixels. */
static int choose_level(const page_request *request) {
    int level = 0;
    while (level < COARSEST_LEVEL &&
           request->pixel > MOST_MINIFICATION * cell_size_at(request->terrain, level)) {
        level++;
    }
    while (level > FINEST_LEVEL &&
           cell_size_at(request->terrain, level - 1) >= LEAST_ENLARGED_PIXELS * request->pixel) {
        level--;
    }
    return level;
}

/* The cells that bilinear lookups within an area read. */
static rect cells_for(const page_request *request, int level) {
    const double size = cell_size_at(request->terrain, level);
    return box_cells(box_grow(request->area, size / 2), size);
}

/* The artwork's own pixels that some cells are made from. */
static rect source_of(const artwork *art, int level, rect cells) {
    return level < 0 ? rect_grow(rect_blocks(cells, 1 << -level), SPLINE_MARGIN)
                     : grid_coarse_source(art->planes[0], level, cells);
}

/* Enlarges by `factor` along the first axis of `from`, whose samples are `step` floats apart and
 * start SPLINE_MARGIN before the page. `count` values are made for each cell. */
static void enlarge_axis(const float *from, int step, int count, int factor, float *to) {
    for (int cell = 0; cell < PAGE_CELLS; cell++, to += count) {
        const double at = (cell + 0.5) / factor - 0.5 + SPLINE_MARGIN;
        double weights[4];
        catmull_rom_weights(fraction(at), weights);
        const float *first = from + (ptrdiff_t)((int)at - 1) * step;
        for (int i = 0; i < count; i++) {
            to[i] = (float)weights[0] * first[i] + (float)weights[1] * first[i + step] +
                    (float)weights[2] * first[i + 2 * step] +
                    (float)weights[3] * first[i + 3 * step];
        }
    }
}

static void enlarge(const artwork *art, int level, rect cells, artwork_page *out) {
    enum { SOURCE_ROW = MOST_SOURCE * ARTWORK_PLANES, ROW = PAGE_CELLS * ARTWORK_PLANES };
    const rect source = source_of(art, level, cells);
    uint8_t pixels[MOST_SOURCE][SOURCE_ROW] = {0};
    artwork_read(art, 0, source, pixels[0], SOURCE_ROW);
    float wide[MOST_SOURCE * ROW] = {0};
    for (int y = 0; y < rect_height(source); y++) {
        float row[SOURCE_ROW];
        for (int i = 0; i < SOURCE_ROW; i++) {
            row[i] = pixels[y][i];
        }
        enlarge_axis(row, ARTWORK_PLANES, ARTWORK_PLANES, 1 << -level, wide + (ptrdiff_t)y * ROW);
    }
    float whole[PAGE_CELLS * ROW];
    enlarge_axis(wide, ROW, ROW, 1 << -level, whole);
    for (int i = 0; i < PAGE_CELLS * ROW; i++) {
        ((uint8_t *)out)[i] = (uint8_t)clamp_int((int)(whole[i] + 0.5F), 0, 255);
    }
}

/* Beyond the map the edge's pixels would be drawn out into streaks, so the theme's ground shows. */
static void hide_beyond_map(const artwork *art, int level, rect cells, artwork_page *built) {
    const rect pixels = grid_bounds(art->planes[0]);
    const rect map =
        rect_grow(level < 0 ? rect_scale(pixels, 1 << -level) : rect_blocks(pixels, 1 << level), 1);
    if (rect_area(rect_intersect(map, cells)) == rect_area(cells)) {
        return;
    }
    for (int y = 0; y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            if (!rect_contains(map, cells.x0 + x, cells.y0 + y)) {
                built->cells[y][x][ARTWORK_SHOWS] = 0;
            }
        }
    }
}

static void upload_page(artwork_pages *pages, const artwork *art, int level, rect cells,
                        page_lookup slot) {
    artwork_page built;
    if (level < 0) {
        enlarge(art, level, cells, &built);
    } else {
        artwork_read(art, level, cells, (uint8_t *)&built, sizeof built.cells[0]);
    }
    hide_beyond_map(art, level, cells, &built);
    glTexSubImage2D(GL_TEXTURE_2D, 0, slot.column * PAGE_CELLS, slot.row * PAGE_CELLS, PAGE_CELLS,
                    PAGE_CELLS, GL_RGBA, GL_UNSIGNED_BYTE, &built);
    pages->uploads.calls++;
    pages->uploads.texels += PAGE_CELLS * PAGE_CELLS;
}

/* The count is never a power of two, for which a software renderer would compile its shaders
 * again. */
static int pages_to_hold(int needed, int held) {
    const int count = max_int(max_int(needed + 1, LEAST_PAGES), held);
    return count + ((count & (count - 1)) == 0);
}

static bool can_hold(rect needed) {
    const int longest = max_int(rect_width(needed), rect_height(needed));
    return pages_to_hold(longest, 0) * PAGE_CELLS <= gl_largest_texture();
}

static scree_status make_room(artwork_pages *pages, rect needed) {
    if (rect_width(needed) <= pages->cache.columns && rect_height(needed) <= pages->cache.rows) {
        return status_ok();
    }
    const int columns = pages_to_hold(rect_width(needed), pages->cache.columns);
    const int rows = pages_to_hold(rect_height(needed), pages->cache.rows);
    page_slot *slots = calloc((size_t)columns * (size_t)rows, sizeof *slots);
    if (!slots) {
        return status_no_memory();
    }
    artwork_pages_release(pages);
    pages->cache = (page_cache){columns, rows, slots};
    pages->texture =
        gl_create_texture(&(gl_texture_def){columns * PAGE_CELLS, rows * PAGE_CELLS, .smooth = true,
                                            .repeat_x = true, .repeat_y = true});
    return status_ok();
}

scree_status artwork_pages_update(artwork_pages *pages, const page_request *request) {
    const scree_terrain *terrain = request->terrain;
    const artwork *art = &terrain->artwork;
    pages->in_use = artwork_is_present(art);
    if (!pages->in_use) {
        return status_ok();
    }
    int level = choose_level(request);
    while (level < COARSEST_LEVEL &&
           !can_hold(rect_blocks(cells_for(request, level), PAGE_CELLS))) {
        level++;
    }
    const rect needed = rect_blocks(cells_for(request, level), PAGE_CELLS);
    TRY(make_room(pages, needed));
    pages->cell_size = cell_size_at(terrain, level);
    glBindTexture(GL_TEXTURE_2D, pages->texture);
    const uint64_t recipe = hash_double(terrain->artwork_stamp, pages->cell_size);
    for (int row = needed.y0; row < needed.y1; row++) {
        for (int column = needed.x0; column < needed.x1; column++) {
            const page_key key = {column, row, recipe, .transient = request->guest};
            const page_lookup slot = page_cache_find(&pages->cache, key);
            const rect cells = rect_of_block(column, row, PAGE_CELLS);
            if (!slot.held ||
                (slot.checked_at != terrain->clock &&
                 artwork_revision(art, source_of(art, level, cells)) > slot.checked_at)) {
                upload_page(pages, art, level, cells, slot);
            }
            page_cache_store(&pages->cache, key, terrain->clock);
        }
    }
    return status_ok();
}

bool artwork_pages_may_have_changed(const page_request *request, uint64_t since) {
    const artwork *art = &request->terrain->artwork;
    if (!artwork_is_present(art)) {
        return false;
    }
    const int level = choose_level(request);
    return artwork_revision(art, source_of(art, level, cells_for(request, level))) > since;
}

void artwork_pages_forget(artwork_pages *pages) {
    page_cache_forget(&pages->cache);
}

vec artwork_pages_span(const artwork_pages *pages) {
    return vec_scale((vec){pages->cache.columns, pages->cache.rows}, PAGE_CELLS * pages->cell_size);
}

size_t artwork_pages_texture_bytes(const artwork_pages *pages) {
    return gl_texture_bytes(pages->cache.columns * PAGE_CELLS, pages->cache.rows * PAGE_CELLS,
                            false);
}

void artwork_pages_release(artwork_pages *pages) {
    glDeleteTextures(1, &pages->texture);
    free(pages->cache.slots);
}
