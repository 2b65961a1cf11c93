#include "render/terrain_pages.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define DEPTH_REACH_UNITS 192.0
enum {
    LEAST_REACH = 3,
    LEAST_COARSE_REACH = 6, /* This leaves room for a crust that stays over a pixel thick. */
    MAX_LEVEL = 24,
    /* A pixel reads the rows of the field this many cells above and below its own. */
    ROW_REACH = 2,
    OPEN_AIR_CELLS = 2, /* No pixel reads the ground's colour from this far out in the air. */
};

/* A view of exactly one texel to a pixel must not lose its finest level to a rounding error. */
#define LEVEL_TOLERANCE 1.001

static scree_status create(terrain_pages *pages, int columns, int rows) {
    const size_t slots = (size_t)columns * (size_t)rows;
    *pages = (terrain_pages){.width = columns * PAGE_CELLS,
                             .height = rows * PAGE_CELLS,
                             .cache = {columns, rows, calloc(slots, sizeof(page_slot))},
                             .held = calloc(slots, sizeof(held_page))};
    if (!pages->cache.slots || !pages->held) {
        return status_no_memory();
    }
    gl_texture_def def = {pages->width, pages->height, .repeat_x = true, .repeat_y = true};
    pages->density = gl_create_texture(&def);
    def.width *= 2;
    pages->depth = gl_create_texture(&def);
    pages->backing = gl_create_texture(&def);
    return status_ok();
}

scree_status terrain_pages_init(terrain_pages *pages) {
    return create(pages, PAGE_TEXTURE_COLUMNS, PAGE_TEXTURE_ROWS);
}

void terrain_pages_release(terrain_pages *pages) {
    glDeleteTextures(1, &pages->density);
    glDeleteTextures(1, &pages->depth);
    glDeleteTextures(1, &pages->backing);
    free(pages->cache.slots);
    free(pages->held);
}

size_t terrain_pages_texture_bytes(const terrain_pages *pages) {
    /* The density takes one element for each cell, and the other two textures take two each. */
    return 5 * gl_texture_bytes(pages->width, pages->height, false);
}

const held_page *terrain_pages_at(const terrain_pages *pages, int column, int row) {
    assert(page_cache_find(&pages->cache, (page_key){.column = column, .row = row}).filled);
    return &pages->held[page_cache_index(&pages->cache, column, row)];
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

/* Each of these notes which cells are drawn differently because of a difference in one cell. */
typedef void change_noter(const page *old, const page *fresh, int x, int y, cell_set *readers);

static void note_field_change(const page *old, const page *fresh, int x, int y, cell_set *readers) {
    (void)old, (void)fresh;
    cell_set_add(readers, (rect){x, y - ROW_REACH, x + 1, y + 1 + ROW_REACH});
}

/* The depth shows only on ground and wall, and the sunlight only on the crust. An edit changes both
 * far beyond itself, so it is worth telling these cases apart. */
static void note_depth_change(const page *old, const page *fresh, int x, int y, cell_set *readers) {
    const rect cell = rect_of_block(x, y, 1);
    if (fresh->clearance[y][x] <= -OPEN_AIR_CELLS * CLEARANCE_STEPS &&
        fresh->wall_clearance[y][x] < 0) {
        return;
    }
    if (memcmp(&old->depth[y][x], &fresh->depth[y][x], 2) == 0 &&
        memcmp(&old->depth[y + 1][x], &fresh->depth[y + 1][x], 2) == 0) {
        readers->bounds = rect_union(readers->bounds, cell);
    } else {
        cell_set_add(readers, cell);
    }
}

/* How one of the textures holds a page. */
typedef struct page_layout {
    packer *pack;
    int width; /* Each cell takes this many elements. */
    change_noter *note_change;
} page_layout;

static const page_layout density_layout = {pack_density, 1, note_field_change},
                         depth_layout = {pack_depth, 2, note_depth_change},
                         backing_layout = {pack_backing, 2, note_field_change};
_Static_assert((int)ROW_REACH <= (int)CELL_SET_MARGIN, "a change's readers must fit in a cell set");

/* Uploads the smallest rectangle in which `fresh` differs from what the slot holds, and adds the
 * cells that read a difference to `readers`. Comparing with another page than this one would
 * cost more than it saves, so then all of it is uploaded. */
static inline void upload_changes(terrain_pages *pages, GLuint texture, page_layout layout,
                                  page_lookup slot, const page *fresh, cell_set *readers) {
    const int width = layout.width;
    const page *old = &pages->held[slot.index].contents;
    const rect place = rect_of_block(slot.column, slot.row, PAGE_CELLS);
    uint8_t cells[PAGE_CELLS][PAGE_CELLS * 8];
    const size_t size = (size_t)width * 4;
    for (int y = 0; y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            layout.pack(fresh, x, y, &cells[y][(size_t)x * size]);
        }
    }
    rect changed = slot.held ? (rect){0} : (rect){0, 0, PAGE_CELLS, PAGE_CELLS};
    for (int y = 0; slot.held && y < PAGE_CELLS; y++) {
        for (int x = 0; x < PAGE_CELLS; x++) {
            uint8_t held[8];
            layout.pack(old, x, y, held);
            if (memcmp(held, &cells[y][(size_t)x * size], size) != 0) {
                changed = rect_union(changed, rect_of_block(x, y, 1));
                layout.note_change(old, fresh, x, y, readers);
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

/* The pages that a request comes to. */
typedef struct page_range {
    int level, reach;
    double cell_size;
    rect pages;
} page_range;

static page_range range_of(const page_request *request) {
    page_range range = {
        .level = terrain_pages_choose_level(request->terrain->texel_size, request->pixel)};
    range.cell_size = request->terrain->texel_size * (1 << range.level);
    range.reach = clamp_int((int)ceil(DEPTH_REACH_UNITS / range.cell_size),
                            range.level ? LEAST_COARSE_REACH : LEAST_REACH, PAGE_MAX_REACH);
    range.pages = terrain_pages_covering(range.cell_size, request->area);
    return range;
}

static page_key key_of(const page_request *request, const page_range *range, int column, int row) {
    return (page_key){column, row, .recipe = (uint64_t)range->level, .transient = request->guest};
}

static uint64_t revision_of(const scree_terrain *terrain, const page_range *range, page_key key) {
    return terrain_revision(terrain, page_source_texels(terrain->density, range->level, key.column,
                                                        key.row, range->reach));
}

static bool is_untouched(const scree_terrain *terrain, const page_range *range, page_key key,
                         page_lookup slot) {
    return slot.held && (slot.checked_at == terrain->clock ||
                         revision_of(terrain, range, key) <= slot.checked_at);
}

static void rebuild_page(terrain_pages *pages, const scree_terrain *terrain,
                         const page_range *range, page_key key, page_lookup slot) {
    held_page *held = &pages->held[slot.index];
    /* An edit stamps whole chunks, and those also overlap pages that it has not changed. Hashing a
     * page's texels finds that out far more cheaply than building the page again. */
    const uint64_t hash =
        range->level == 0 ? page_hash_source(terrain, key.column, key.row, range->reach) : 0;
    if (slot.held && range->level == 0 && hash == held->source_hash) {
        return;
    }
    page fresh;
    page_build(&fresh, terrain, range->level, key.column, key.row, range->reach);
    cell_set changed = {0};
    upload_changes(pages, pages->density, density_layout, slot, &fresh, &changed);
    upload_changes(pages, pages->depth, depth_layout, slot, &fresh, &changed);
    upload_changes(pages, pages->backing, backing_layout, slot, &fresh, &changed);
    held->source_hash = hash;
    held->contents = fresh;
    page_summarise(&fresh, &held->summary);
    if (!rect_empty(changed.bounds)) {
        held->changed = changed;
    }
    if (slot.held) {
        page_cache_note_change(
            &pages->cache, key,
            rect_move(changed.bounds, key.column * PAGE_CELLS, key.row * PAGE_CELLS),
            terrain->clock);
    } else {
        page_cache_note_new(&pages->cache, key, revision_of(terrain, range, key));
    }
}

int terrain_pages_choose_level(double texel_size, double pixel) {
    int level = 0;
    while (level < MAX_LEVEL && pixel > LEVEL_TOLERANCE * texel_size * (1 << level)) {
        level++;
    }
    return level;
}

rect terrain_pages_cells(double cell_size, box area) {
    return box_cells(box_around(world_to_cells(cell_size, box_corner(area, 0)),
                                world_to_cells(cell_size, box_corner(area, 2)), 0),
                     1);
}

rect terrain_pages_covering(double cell_size, box area) {
    return rect_blocks(rect_grow(terrain_pages_cells(cell_size, area), ROW_REACH), PAGE_CELLS);
}

/* Grows to hold the whole picture at its smallest cells, so that it happens once for a screen. */
static scree_status grow(terrain_pages *pages, const page_request *request) {
    enum { SPARE_PAGES = 4 };
    const int columns = max_int(pages->cache.columns, request->width / PAGE_CELLS + SPARE_PAGES);
    const int rows = max_int(pages->cache.rows, request->height / PAGE_CELLS + SPARE_PAGES);
    if (max_int(2 * columns, rows) * PAGE_CELLS > gl_largest_texture()) {
        return status_fail(SCREE_TOO_LARGE,
                           "a view of %dx%d pixels needs a larger texture than the driver's %d",
                           request->width, request->height, gl_largest_texture());
    }
    terrain_pages larger;
    const scree_status status = create(&larger, columns, rows);
    if (status.code) {
        terrain_pages_release(&larger);
        return status;
    }
    terrain_pages smaller = *pages;
    *pages = larger;
    terrain_pages_release(&smaller);
    return status_ok();
}

scree_status terrain_pages_update(terrain_pages *pages, const page_request *request) {
    const page_range range = range_of(request);
    if (rect_width(range.pages) > pages->cache.columns ||
        rect_height(range.pages) > pages->cache.rows) {
        TRY(grow(pages, request));
    }
    pages->cell_size = range.cell_size;
    pages->reach = range.reach;
    pages->in_view = range.pages;
    for (int row = range.pages.y0; row < range.pages.y1; row++) {
        for (int column = range.pages.x0; column < range.pages.x1; column++) {
            const page_key key = key_of(request, &range, column, row);
            const page_lookup slot = page_cache_find(&pages->cache, key);
            if (!is_untouched(request->terrain, &range, key, slot)) {
                rebuild_page(pages, request->terrain, &range, key, slot);
            }
            page_cache_store(&pages->cache, key, request->terrain->clock);
        }
    }
    return status_ok();
}

int terrain_pages_count_missing(const terrain_pages *pages, const page_request *request) {
    const page_range range = range_of(request);
    int count = 0;
    for (int row = range.pages.y0; row < range.pages.y1; row++) {
        for (int column = range.pages.x0; column < range.pages.x1; column++) {
            const page_key key = key_of(request, &range, column, row);
            count +=
                !is_untouched(request->terrain, &range, key, page_cache_find(&pages->cache, key));
        }
    }
    return count;
}

bool terrain_pages_have_changed(const terrain_pages *pages, box area, uint64_t since) {
    return page_cache_has_changed(&pages->cache, terrain_pages_covering(pages->cell_size, area),
                                  terrain_pages_cells(pages->cell_size, area), since);
}

bool terrain_pages_change_reaches(const terrain_pages *pages, box area, uint64_t since) {
    const rect range = terrain_pages_covering(pages->cell_size, area);
    const rect cells = terrain_pages_cells(pages->cell_size, area);
    for (int row = range.y0; row < range.y1; row++) {
        for (int column = range.x0; column < range.x1; column++) {
            const int index = page_cache_index(&pages->cache, column, row);
            const page_slot *slot = &pages->cache.slots[index];
            if (slot->changed_before > since ||
                (slot->changed_at > since &&
                 cell_set_meets(&pages->held[index].changed,
                                rect_move(cells, -column * PAGE_CELLS, -row * PAGE_CELLS)))) {
                return true;
            }
        }
    }
    return false;
}

bool terrain_pages_may_have_changed(const page_request *request, uint64_t since) {
    enum { SPLINE_MARGIN = 4 };
    const page_range range = range_of(request);
    const rect cells =
        rect_grow(terrain_pages_cells(range.cell_size, request->area), range.reach + SPLINE_MARGIN);
    return terrain_revision(request->terrain, grid_coarse_source(request->terrain->density,
                                                                 range.level, cells)) > since;
}
