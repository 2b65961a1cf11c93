#include "render/terrain_pages.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define DEPTH_REACH_UNITS 192.0
enum {
    LEAST_REACH = 3,
    LEAST_COARSE_REACH = 6, /* This leaves room for a crust that stays over a pixel thick. */
    MAX_LEVEL = 24,
};

struct held_page {
    uint64_t source_hash; /* The page_hash_source of a page of level 0. */
    page contents;        /* A copy of what the textures hold, to find what differs. */
};

scree_status terrain_pages_init(terrain_pages *pages) {
    *pages = (terrain_pages){.cache = {PAGE_TEXTURE_COLUMNS, PAGE_TEXTURE_ROWS,
                                       calloc(PAGE_TEXTURE_SLOTS, sizeof(page_slot))},
                             .held = calloc(PAGE_TEXTURE_SLOTS, sizeof(held_page))};
    if (!pages->cache.slots || !pages->held) {
        return status_no_memory();
    }
    gl_texture_def def = {PAGE_TEXTURE_WIDTH, PAGE_TEXTURE_HEIGHT, .repeat_x = true,
                          .repeat_y = true};
    pages->density = gl_create_texture(&def);
    def.width *= 2;
    pages->depth = gl_create_texture(&def);
    pages->backing = gl_create_texture(&def);
    return status_ok();
}

void terrain_pages_release(terrain_pages *pages) {
    glDeleteTextures(1, &pages->density);
    glDeleteTextures(1, &pages->depth);
    glDeleteTextures(1, &pages->backing);
    free(pages->cache.slots);
    free(pages->held);
}

size_t terrain_pages_texture_bytes(void) {
    /* The density takes one element for each cell, and the other two textures take two each. */
    return 5 * gl_texture_bytes(PAGE_TEXTURE_WIDTH, PAGE_TEXTURE_HEIGHT, false);
}

const page *terrain_pages_at(const terrain_pages *pages, int column, int row) {
    assert(page_cache_find(&pages->cache, (page_key){.column = column, .row = row}).filled);
    return &pages->held[page_cache_index(&pages->cache, column, row)].contents;
}

typedef void packer(const page *from, int x, int y, uint8_t *elements);

static void pack_density(const page *from, int x, int y, uint8_t *elements) {
    memcpy(elements, &from->density.at[y + 1][x], 4);
}

static void pack_depth(const page *from, int x, int y, uint8_t *elements) {
    memcpy(elements, &from->depth[y][x], 2);
    memcpy(elements + 2, &from->depth[y + 1][x], 2);
    memcpy(elements + 4, &from->sunlight[y][x], 2);
    memcpy(elements + 6, &from->sunlight[y + 1][x], 2);
}

static void pack_backing(const page *from, int x, int y, uint8_t *elements) {
    memcpy(elements, &from->wall.at[y + 1][x], 4);
    memcpy(elements + 4, &from->scorch[y][x], 2);
    memcpy(elements + 6, &from->scorch[y + 1][x], 2);
}

/* Uploads the smallest rectangle in which `fresh` differs from what the slot holds. Each cell
 * takes `width` elements of the texture. */
static inline void upload_changes(terrain_pages *pages, GLuint texture, packer *pack, int width,
                                  page_lookup slot, const page *fresh) {
    const page *old = &pages->held[slot.index].contents;
    const rect place = rect_of_block(slot.column, slot.row, PAGE_CELLS);
    uint8_t cells[PAGE_CELLS][PAGE_CELLS * 8];
    const size_t size = (size_t)width * 4;
    rect changed = {0};
    for (int y = 0; y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            uint8_t held[8];
            pack(fresh, x, y, &cells[y][(size_t)x * size]);
            pack(old, x, y, held);
            if (!slot.filled || memcmp(held, &cells[y][(size_t)x * size], size) != 0) {
                changed = rect_union(changed, rect_of_block(x, y, 1));
            }
        }
    }
    if (rect_empty(changed)) {
        return;
    }
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, PAGE_CELLS * 2);
    glTexSubImage2D(GL_TEXTURE_2D, 0, (place.x0 + changed.x0) * width, place.y0 + changed.y0,
                    rect_width(changed) * width, rect_height(changed), GL_RGBA, GL_UNSIGNED_BYTE,
                    &cells[changed.y0][(size_t)changed.x0 * size]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    pages->uploads.calls++;
    pages->uploads.texels += rect_width(changed) * rect_height(changed);
}

/* An edit stamps whole chunks, and those also overlap pages that it has not changed. Hashing a
 * page's texels finds that out far more cheaply than building the page again. */
static bool is_unchanged(const terrain_pages *pages, const scree_terrain *terrain, page_key key,
                         page_lookup slot) {
    if (slot.checked_at == terrain->clock) {
        return true;
    }
    const rect source =
        page_source_texels(terrain->density, pages->level, key.column, key.row, pages->reach);
    if (terrain_revision(terrain, source) <= slot.checked_at) {
        return true;
    }
    return pages->level == 0 && pages->held[slot.index].source_hash ==
                                    page_hash_source(terrain, key.column, key.row, pages->reach);
}

static void update_page(terrain_pages *pages, const scree_terrain *terrain, bool guest, int column,
                        int row) {
    const page_key key = {column, row, .recipe = (uint64_t)pages->level, .transient = guest};
    const page_lookup slot = page_cache_find(&pages->cache, key);
    if (!slot.held || !is_unchanged(pages, terrain, key, slot)) {
        page fresh;
        page_build(&fresh, terrain, pages->level, column, row, pages->reach);
        upload_changes(pages, pages->density, pack_density, 1, slot, &fresh);
        upload_changes(pages, pages->depth, pack_depth, 2, slot, &fresh);
        upload_changes(pages, pages->backing, pack_backing, 2, slot, &fresh);
        const uint64_t hash =
            pages->level == 0 ? page_hash_source(terrain, column, row, pages->reach) : 0;
        pages->held[slot.index] = (held_page){hash, fresh};
    }
    page_cache_store(&pages->cache, key, terrain->clock);
}

int terrain_pages_choose_level(double texel_size, const viewport *view) {
    enum { SLACK = 2 * PAGE_CELLS + 8 };
    const double texels_per_pixel = viewport_units_per_pixel(view) / texel_size;
    const double most = fmin(1, fmin((double)(PAGE_TEXTURE_WIDTH - SLACK) / view->width,
                                     (double)(PAGE_TEXTURE_HEIGHT - SLACK) / view->height));
    int level = 0;
    while (level < MAX_LEVEL && texels_per_pixel > most * (1 << level)) {
        level++;
    }
    return level;
}

rect terrain_pages_in_view(double cell_size, const viewport *view) {
    const box seen = viewport_bounds(view);
    /* The margin is two cells because the shader reads that many rows past a pixel's own. */
    return box_cells(box_around(world_to_cells(cell_size, box_corner(seen, 0)),
                                world_to_cells(cell_size, box_corner(seen, 2)), 2),
                     PAGE_CELLS);
}

void terrain_pages_update(terrain_pages *pages, const scree_terrain *terrain, bool guest,
                          const viewport *view) {
    pages->level = terrain_pages_choose_level(terrain->texel_size, view);
    pages->cell_size = terrain->texel_size * (1 << pages->level);
    pages->reach = clamp_int((int)ceil(DEPTH_REACH_UNITS / pages->cell_size),
                             pages->level ? LEAST_COARSE_REACH : LEAST_REACH, PAGE_MAX_REACH);
    pages->in_view = terrain_pages_in_view(pages->cell_size, view);
    pages->uploads = (upload_count){0};
    for (int row = pages->in_view.y0; row < pages->in_view.y1; row++) {
        for (int column = pages->in_view.x0; column < pages->in_view.x1; column++) {
            update_page(pages, terrain, guest, column, row);
        }
    }
}
