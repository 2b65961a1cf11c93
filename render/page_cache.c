#include "render/page_cache.h"

#include <stdlib.h>
#include <string.h>

#define DEPTH_REACH_UNITS 192.0
enum {
    COLUMNS = WINDOW_WIDTH / PAGE_CELLS,
    ROWS = WINDOW_HEIGHT / PAGE_CELLS,
    LEAST_REACH = 3,
    LEAST_COARSE_REACH = 6, /* Room for a crust that stays over a pixel thick. */
    MAX_LEVEL = 24,
};

struct window_slot {
    bool loaded;
    int level, column, row;
    uint64_t checked_at; /* The terrain's clock. */
    uint64_t source_hash;
    page contents; /* What the textures hold. */
};

scree_status window_init(terrain_window *window) {
    *window = (terrain_window){.slots = calloc((size_t)COLUMNS * ROWS, sizeof(window_slot))};
    if (!window->slots) {
        return status_no_memory();
    }
    gl_texture_def def = {WINDOW_WIDTH, WINDOW_HEIGHT, .repeat_x = true, .repeat_y = true};
    window->density = gl_create_texture(&def);
    def.width *= 2;
    window->depth = gl_create_texture(&def);
    window->backing = gl_create_texture(&def);
    return status_ok();
}

void window_release(terrain_window *window) {
    glDeleteTextures(1, &window->density);
    glDeleteTextures(1, &window->depth);
    glDeleteTextures(1, &window->backing);
    free(window->slots);
}

static window_slot *slot_for(const terrain_window *window, int column, int row) {
    return &window->slots[(row & (ROWS - 1)) * COLUMNS + (column & (COLUMNS - 1))];
}

const page *window_page(const terrain_window *window, int column, int row) {
    return &slot_for(window, column, row)->contents;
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

/* Uploads the smallest rectangle in which `fresh` differs from what the slot holds. A cell is
 * `width` elements of the texture. */
static inline void upload_changes(terrain_window *window, GLuint texture, packer *pack, int width,
                                  const window_slot *slot, const page *fresh, rect place) {
    uint8_t cells[PAGE_CELLS][PAGE_CELLS * 8];
    const size_t size = (size_t)width * 4;
    rect changed = {0};
    for (int y = 0; y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            uint8_t held[8];
            pack(fresh, x, y, &cells[y][(size_t)x * size]);
            pack(&slot->contents, x, y, held);
            if (!slot->loaded || memcmp(held, &cells[y][(size_t)x * size], size) != 0) {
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
    window->uploads.calls++;
    window->uploads.texels += rect_width(changed) * rect_height(changed);
}

/* An edit stamps whole chunks, which reach into pages that it has not changed; the hash tells. */
static bool is_current(const terrain_window *window, const scree_terrain *terrain,
                       const window_slot *slot, int column, int row) {
    if (!slot->loaded || slot->level != window->level || slot->column != column ||
        slot->row != row) {
        return false;
    }
    const rect source =
        page_source_texels(terrain->density, window->level, column, row, window->reach);
    return slot->checked_at == terrain->clock ||
           terrain_revision(terrain, source) <= slot->checked_at ||
           (window->level == 0 &&
            slot->source_hash == page_hash_source(terrain, column, row, window->reach));
}

static void update_page(terrain_window *window, const scree_terrain *terrain, bool guest,
                        int column, int row) {
    window_slot *slot = slot_for(window, column, row);
    if (guest || !is_current(window, terrain, slot, column, row)) {
        page fresh;
        page_build(&fresh, terrain, window->level, column, row, window->reach);
        const rect place = rect_of_block(column & (COLUMNS - 1), row & (ROWS - 1), PAGE_CELLS);
        upload_changes(window, window->density, pack_density, 1, slot, &fresh, place);
        upload_changes(window, window->depth, pack_depth, 2, slot, &fresh, place);
        upload_changes(window, window->backing, pack_backing, 2, slot, &fresh, place);
        const uint64_t hash =
            window->level == 0 ? page_hash_source(terrain, column, row, window->reach) : 0;
        *slot = (window_slot){true, guest ? NO_LEVEL : window->level, column, row, 0, hash, fresh};
    }
    slot->checked_at = terrain->clock;
}

int window_choose_level(double texel_size, const viewport *view) {
    enum { SLACK = 2 * PAGE_CELLS + 8 };
    const double texels_per_pixel = viewport_units_per_pixel(view) / texel_size;
    const double most = fmin(1, fmin((double)(WINDOW_WIDTH - SLACK) / view->width,
                                     (double)(WINDOW_HEIGHT - SLACK) / view->height));
    int level = 0;
    while (level < MAX_LEVEL && texels_per_pixel > most * (1 << level)) {
        level++;
    }
    return level;
}

rect window_pages_in_view(double cell_size, const viewport *view) {
    const box seen = viewport_bounds(view);
    /* Two cells more: the shader reads that many rows past a pixel's own. */
    return box_cells(box_around(window_to_cells(cell_size, box_corner(seen, 0)),
                                window_to_cells(cell_size, box_corner(seen, 2)), 2),
                     PAGE_CELLS);
}

void window_update(terrain_window *window, const scree_terrain *terrain, bool guest,
                   const viewport *view) {
    window->level = window_choose_level(terrain->texel_size, view);
    window->cell_size = terrain->texel_size * (1 << window->level);
    window->reach = clamp_int((int)ceil(DEPTH_REACH_UNITS / window->cell_size),
                              window->level ? LEAST_COARSE_REACH : LEAST_REACH, PAGE_MAX_REACH);
    window->pages = window_pages_in_view(window->cell_size, view);
    window->uploads = (upload_count){0};
    for (int row = window->pages.y0; row < window->pages.y1; row++) {
        for (int column = window->pages.x0; column < window->pages.x1; column++) {
            update_page(window, terrain, guest, column, row);
        }
    }
}
