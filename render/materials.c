#include "render/materials.h"

#include "base/random.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { NODES = PAGE_CELLS + 1 };

/* The pages that are held of one material's mask. */
struct held_mask {
    page_cache cache;
    page_slot slots[PAGE_TEXTURE_SLOTS];
    mask_page pages[PAGE_TEXTURE_SLOTS];
};

static GLuint create_array(bool single_channel, int width, int height) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    single_channel ? GL_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    for (int level = 0; level == 0 || (!single_channel && width >> level > 0); level++) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, single_channel ? GL_R8 : GL_RGBA8, width >> level,
                     height >> level, LAYERS_MAX, 0, single_channel ? GL_RED : GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    }
    return texture;
}

scree_status materials_allocate(materials *materials) {
    if (!materials->held) {
        materials->held = calloc(LAYERS_MAX, sizeof *materials->held);
        if (!materials->held) {
            return status_no_memory();
        }
        for (int i = 0; i < LAYERS_MAX; i++) {
            held_mask *mask = &materials->held[i];
            mask->cache = (page_cache){PAGE_TEXTURE_COLUMNS, PAGE_TEXTURE_ROWS, mask->slots};
        }
        materials->masks = create_array(true, PAGE_TEXTURE_WIDTH, PAGE_TEXTURE_HEIGHT);
        materials->pictures = create_array(false, MATERIAL_SIDE, MATERIAL_SIDE);
    }
    return status_ok();
}

void materials_forget_masks(materials *materials) {
    for (int i = 0; materials->held && i < LAYERS_MAX; i++) {
        page_cache_forget(&materials->held[i].cache);
    }
}

void materials_release(materials *materials) {
    glDeleteTextures(1, &materials->masks);
    glDeleteTextures(1, &materials->pictures);
    free(materials->held);
}

size_t materials_texture_bytes(const materials *materials) {
    const size_t each = (size_t)PAGE_TEXTURE_WIDTH * PAGE_TEXTURE_HEIGHT +
                        gl_texture_bytes(MATERIAL_SIDE, MATERIAL_SIDE, true);
    return materials->held ? LAYERS_MAX * each : 0;
}

scree_status materials_set_picture(materials *materials, int index, const uint8_t *rgba) {
    assert(index >= 0 && index < LAYERS_MAX);
    materials->picture_changes++;
    materials->has_picture &= (uint8_t) ~(1 << index);
    if (!rgba) {
        return status_ok();
    }
    TRY(materials_allocate(materials));
    glBindTexture(GL_TEXTURE_2D_ARRAY, materials->pictures);
    gl_upload_mipmaps(index, MATERIAL_SIDE, MATERIAL_SIDE, rgba);
    materials->has_picture |= (uint8_t)(1 << index);
    uint8_t opacity = 255;
    for (size_t at = 3; at < gl_texture_bytes(MATERIAL_SIDE, MATERIAL_SIDE, false); at += 4) {
        opacity &= rgba[at];
    }
    materials->has_holes =
        (uint8_t)((materials->has_holes & ~(1 << index)) | (opacity != 255) << index);
    return status_ok();
}

const mask_page *materials_page(const materials *materials, int index, int column, int row) {
    assert(index >= 0 && index < materials->count);
    const held_mask *mask = &materials->held[index];
    return &mask->pages[page_cache_index(&mask->cache, column, row)];
}

/* Returns the texels of the mask that a page is read from. `level` is negative when the page's
 * cells are smaller than those texels. */
static rect source_of(const grid *mask, int level, rect nodes) {
    return level < 0 ? rect_grow(rect_blocks(nodes, 1 << -level), 1)
                     : grid_coarse_source(mask, level, nodes);
}

static void read_page(mask_page *out, const layer *source, double texel_size, double cell_size,
                      int level, rect nodes) {
    const int uniform = grid_uniform_value(source->mask, source_of(source->mask, level, nodes));
    if (uniform >= 0) {
        memset(out->values, uniform, sizeof out->values);
    } else if (level >= 0) {
        grid_read_coarse(source->mask, level, nodes, (uint8_t *)out->values, NODES);
    } else {
        for (int y = 0; y < NODES; y++) {
            for (int x = 0; x < NODES; x++) {
                const vec centre =
                    vec_scale((vec){nodes.x0 + x + 0.5, nodes.y0 + y + 0.5}, cell_size);
                out->values[y][x] =
                    (uint8_t)(255 * layer_mask_at(source, texel_size, centre) + 0.5);
            }
        }
    }
}

static void sum_up_cells(mask_page *built) {
    uint64_t shows[NODES] = {0};
    uint64_t has_gap[NODES] = {0};
    for (int y = 0; y < NODES; y++) {
        for (int x = 0; x < NODES; x++) {
            shows[y] |= (uint64_t)(built->values[y][x] > MASK_HIDDEN) << x;
            has_gap[y] |= (uint64_t)(built->values[y][x] < MASK_COVERING) << x;
        }
    }
    /* A cell's bit is set if the bit of any of its four corners is. */
    for (int y = 0; y < PAGE_CELLS; y++) {
        const uint64_t shown = shows[y] | shows[y + 1];
        const uint64_t gaps = has_gap[y] | has_gap[y + 1];
        built->shows[y] = (uint32_t)(shown | shown >> 1);
        built->has_gap[y] = (uint32_t)(gaps | gaps >> 1);
    }
}

static uint64_t revision_of(const scree_terrain *terrain, const grid *mask, int level, rect nodes) {
    const uint64_t painted = grid_revision(mask, source_of(mask, level, nodes));
    return painted > terrain->layout_stamp ? painted : terrain->layout_stamp;
}

/* Returns the cells that have a corner whose value differs. */
static rect cells_that_differ(const mask_page *a, const mask_page *b) {
    rect cells = {0};
    for (int y = 0; y < NODES; y++) {
        for (int x = 0; x < NODES; x++) {
            if (a->values[y][x] != b->values[y][x]) {
                cells = rect_union(cells, (rect){x - 1, y - 1, x + 1, y + 1});
            }
        }
    }
    return cells;
}

static int level_of(const layer *source, double texel_size, double cell_size) {
    int exponent = 0;
    frexp(cell_size * source->detail / texel_size * 1.5, &exponent);
    return exponent - 1;
}

static void update_page(materials *materials, const page_request *request, int index, int column,
                        int row) {
    const scree_terrain *terrain = request->terrain;
    const layer *source = &terrain->layout.stacks[LAYER_MATERIAL].items[index];
    const int level = level_of(source, terrain->texel_size, materials->cell_size);
    const rect nodes = {column * PAGE_CELLS, row * PAGE_CELLS, column * PAGE_CELLS + NODES,
                        row * PAGE_CELLS + NODES};
    held_mask *mask = &materials->held[index];
    const page_key key = {column, row, .recipe = hash_double(0, materials->cell_size),
                          .transient = request->guest};
    const page_lookup slot = page_cache_find(&mask->cache, key);
    if (!slot.held || (slot.checked_at != terrain->clock &&
                       revision_of(terrain, source->mask, level, nodes) > slot.checked_at)) {
        mask_page fresh;
        read_page(&fresh, source, terrain->texel_size, materials->cell_size, level, nodes);
        sum_up_cells(&fresh);
        const bool same = slot.filled && memcmp(mask->pages[slot.index].values, fresh.values,
                                                sizeof fresh.values) == 0;
        if (!same) {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, slot.column * PAGE_CELLS, slot.row * PAGE_CELLS,
                            index, PAGE_CELLS, PAGE_CELLS, 1, GL_RED, GL_UNSIGNED_BYTE,
                            fresh.values);
            materials->uploads.calls++;
            materials->uploads.texels += PAGE_CELLS * PAGE_CELLS;
        }
        if (!slot.held) {
            page_cache_note_new(&mask->cache, key,
                                revision_of(terrain, source->mask, level, nodes));
        } else if (!same) {
            const rect changed = cells_that_differ(&mask->pages[slot.index], &fresh);
            page_cache_note_change(&mask->cache, key, rect_move(changed, nodes.x0, nodes.y0),
                                   terrain->clock);
        }
        mask->pages[slot.index] = fresh;
    }
    page_cache_store(&mask->cache, key, terrain->clock);
}

/* Masks are soft, so on a large screen they take a coarser level instead of larger textures. */
static double cell_size_for(const page_request *request) {
    enum { SLACK = 2 * PAGE_CELLS + 8 };
    const layer_stack *stack = &request->terrain->layout.stacks[LAYER_MATERIAL];
    int finest = 1;
    for (int i = 0; i < stack->count; i++) {
        finest = max_int(finest, stack->items[i].detail);
    }
    const double texel_size = request->terrain->texel_size / finest;
    const double excess = fmax((double)request->width / (PAGE_TEXTURE_WIDTH - SLACK),
                               (double)request->height / (PAGE_TEXTURE_HEIGHT - SLACK));
    return texel_size *
           (1 << terrain_pages_choose_level(texel_size, request->pixel * fmax(1, excess)));
}

scree_status materials_update(materials *materials, const page_request *request) {
    materials->count = request->terrain->layout.stacks[LAYER_MATERIAL].count;
    materials->cell_size = cell_size_for(request);
    materials->in_view = terrain_pages_covering(materials->cell_size, request->area);
    if (materials->count == 0) {
        return status_ok();
    }
    TRY(materials_allocate(materials));
    glBindTexture(GL_TEXTURE_2D_ARRAY, materials->masks);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, NODES);
    for (int index = 0; index < materials->count; index++) {
        for (int row = materials->in_view.y0; row < materials->in_view.y1; row++) {
            for (int column = materials->in_view.x0; column < materials->in_view.x1; column++) {
                update_page(materials, request, index, column, row);
            }
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    return status_ok();
}

bool materials_have_changed(const materials *materials, box area, uint64_t since) {
    const rect pages = terrain_pages_covering(materials->cell_size, area);
    const rect cells = terrain_pages_cells(materials->cell_size, area);
    for (int i = 0; i < materials->count; i++) {
        if (page_cache_has_changed(&materials->held[i].cache, pages, cells, since)) {
            return true;
        }
    }
    return false;
}

bool materials_may_have_changed(const page_request *request, uint64_t since) {
    const scree_terrain *terrain = request->terrain;
    const layer_stack *stack = &terrain->layout.stacks[LAYER_MATERIAL];
    const double cell_size = cell_size_for(request);
    const rect nodes = rect_grow(terrain_pages_cells(cell_size, request->area), 1);
    for (const layer *each = stack->items; each < stack->items + stack->count; each++) {
        if (revision_of(terrain, each->mask, level_of(each, terrain->texel_size, cell_size),
                        nodes) > since) {
            return true;
        }
    }
    return false;
}
