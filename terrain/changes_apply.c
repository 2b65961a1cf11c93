/* changes_apply.c: the reading half of changes.h. Everything is checked and unpacked beside the
 * terrain first, and then moved into it by steps that cannot fail. */
#include "terrain/changes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MATERIAL_RECORD_SIZE = 10, LIGHTING_HEADER_SIZE = 9, LAMP_RECORD_SIZE = 24 };

typedef struct span {
    const uint8_t *bytes;
    size_t size;
} span;

typedef struct new_chunk {
    int index;
    grid_slot slot;
} new_chunk;

typedef ARRAY(new_chunk) chunk_list;

typedef struct staging {
    const scree_terrain *terrain;
    /* This has the terrain's channels, and the materials and artwork that it is going to have. It
     * holds a reference to each mask and plane. They are the terrain's own where the detail
     * stays. */
    scree_terrain next;
    bool whole, new_materials, new_artwork;
    chunk_list chunks[STATE_GRIDS];
} staging;

static scree_status damaged(const char *what) {
    return status_fail(SCREE_BAD_DATA, "the changes are damaged: %s", what);
}

/* The caller has checked that the bytes are there. */
static uint64_t take(span *from, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)from->bytes[i] << 8 * i;
    }
    *from = (span){from->bytes + size, from->size - size};
    return value;
}

static double take_double(span *from) {
    const uint64_t bits = take(from, 8);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static scree_status read_material(staging *stage, span *in, int index, layer *out) {
    *out = layer_plain_material(index);
    out->detail = (int)take(in, 1);
    const uint64_t bedrock = take(in, 1);
    out->friction = take_double(in);
    out->bedrock = bedrock;
    if (bedrock > 1 || !(out->friction >= 0 && out->friction <= LAYER_MOST_FRICTION)) {
        return damaged("a material's friction or bedrock is out of range");
    }
    const layer_stack *old = &stage->terrain->layout.stacks[LAYER_MATERIAL];
    if (index < old->count && old->items[index].detail == out->detail) {
        out->mask = old->items[index].mask;
        out->mask->references++;
        return status_ok();
    }
    const scree_status status = terrain_create_mask(stage->terrain, out->detail, &out->mask);
    return status.code && status.code != SCREE_NO_MEMORY ? damaged(status.message) : status;
}

static scree_status read_materials(staging *stage, span in) {
    if (in.size % MATERIAL_RECORD_SIZE || in.size / MATERIAL_RECORD_SIZE > LAYERS_MAX) {
        return damaged("the list of materials has the wrong length");
    }
    layer_stack *materials = &stage->next.layout.stacks[LAYER_MATERIAL];
    while (materials->count > 0) {
        layer_release(&materials->items[--materials->count]);
    }
    stage->new_materials = true;
    stage->next.layout.lamp_count = 0;
    stage->next.layout.darkens_artwork = false;
    for (; in.size > 0; materials->count++) {
        TRY(read_material(stage, &in, materials->count, &materials->items[materials->count]));
    }
    return status_ok();
}

/* The sender's texels may be of another size, so each lamp is moved to the same place among
 * them. */
static scree_status read_lighting(staging *stage, span in) {
    if (!stage->new_materials || in.size % LAMP_RECORD_SIZE != LIGHTING_HEADER_SIZE ||
        in.size / LAMP_RECORD_SIZE > LAYOUT_MOST_LAMPS) {
        return damaged("the list of lamps is out of place, or has the wrong length");
    }
    layout *laid = &stage->next.layout;
    const uint64_t darkness = take(&in, 1);
    const double texel_size = take_double(&in);
    if (darkness > 1 ||
        !(texel_size >= TERRAIN_MIN_TEXEL_SIZE && texel_size <= TERRAIN_MAX_TEXEL_SIZE)) {
        return damaged("the darkness or the size of a texel is out of range");
    }
    laid->darkens_artwork = darkness;
    const box frame = terrain_bounds(stage->terrain);
    const grid *map = stage->terrain->density;
    const double scale = stage->terrain->texel_size / texel_size;
    while (in.size > 0) {
        const double x = take_double(&in);
        const double y = take_double(&in);
        const double reach = take_double(&in);
        if (!(x >= 0 && x <= map->width * texel_size && y >= 0 && y <= map->height * texel_size &&
              reach >= LAMP_LEAST_REACH && reach <= LAMP_MOST_REACH)) {
            return damaged("a lamp's place or reach is out of range");
        }
        laid->lamps[laid->lamp_count++] =
            (lamp){{fmin(x * scale, frame.x1), fmin(y * scale, frame.y1)},
                   clamp(reach * scale, LAMP_LEAST_REACH, LAMP_MOST_REACH)};
    }
    return status_ok();
}

static scree_status read_repose(staging *stage, span in) {
    layer_stack *materials = &stage->next.layout.stacks[LAYER_MATERIAL];
    if (!stage->new_materials || in.size != sizeof(double) * (size_t)materials->count) {
        return damaged("the angles of repose do not match the materials");
    }
    for (int i = 0; i < materials->count; i++) {
        const uint64_t repose = take(&in, 8);
        memcpy(&materials->items[i].repose, &repose, sizeof repose);
        if (!layer_repose_is_valid(materials->items[i].repose)) {
            return damaged("an angle of repose is out of range");
        }
    }
    return status_ok();
}

static artwork retain_artwork(const artwork *art) {
    for (int i = 0; artwork_is_present(art) && i < ARTWORK_PLANES; i++) {
        art->planes[i]->references++;
    }
    return *art;
}

static scree_status stage_artwork(staging *stage, int64_t detail) {
    const scree_terrain *terrain = stage->terrain;
    const int width = terrain->density->width, height = terrain->density->height;
    artwork_release(&stage->next.artwork);
    stage->new_artwork = true;
    if (detail == 0) {
        return status_ok();
    }
    if (detail == terrain->artwork.detail) {
        stage->next.artwork = retain_artwork(&terrain->artwork);
        return status_ok();
    }
    return terrain_check_size(width * detail, height * detail).code
               ? damaged("the artwork is too large")
               : artwork_create(width, height, (int)detail, &stage->next.artwork);
}

static scree_status read_picture(staging *stage, int index, span in) {
    layer_stack *materials = &stage->next.layout.stacks[LAYER_MATERIAL];
    if (!stage->new_materials || index >= materials->count) {
        return damaged("a picture has no material");
    }
    const size_t size = (size_t)MATERIAL_SIDE * MATERIAL_SIDE * 4;
    uint8_t *rgba = calloc(size, 1);
    if (!rgba) {
        return status_no_memory();
    }
    texel_coder coder;
    coder_start_unpacking(&coder, in.bytes, in.size);
    changes_code_picture(&coder, rgba);
    const bool sound = coder_finish(&coder);
    materials->items[index].pixels = sound ? art_file_create(rgba, size) : NULL;
    free(rgba);
    return !sound                           ? damaged("a picture has the wrong length")
           : materials->items[index].pixels ? status_ok()
                                            : status_no_memory();
}

static scree_status read_grid(staging *stage, int number, span in) {
    if (number == STATE_WATER) {
        TRY(terrain_make_water(&stage->next));
    }
    const grid *target = state_grid(&stage->next, number);
    if (!target) {
        return status_fail(SCREE_BAD_DATA,
                           "the changes are to channel %d, which this terrain lacks; earlier "
                           "changes were missed, or these are from a newer Scree",
                           number);
    }
    chunk_list *list = &stage->chunks[number];
    texel_coder coder;
    coder_start_unpacking(&coder, in.bytes, in.size);
    for (int index = -1, step; (step = coder_count(&coder, 0)) > 0 && !coder.failed;) {
        index += step;
        if (index >= target->columns * target->rows) {
            return damaged("some texels lie outside the map");
        }
        const rect area = grid_slot_area(target, index);
        uint8_t texels[GRID_CHUNK][GRID_CHUNK] = {{0}};
        changes_code_chunk(&coder, number, area, texels);
        if (!ARRAY_PUSH(*list, (new_chunk){.index = index}) ||
            !grid_slot_store(&list->items[list->count - 1].slot, (uint8_t *)texels, area)) {
            return status_no_memory();
        }
    }
    return coder_finish(&coder) ? status_ok() : damaged("a channel has the wrong length");
}

static scree_status read_section(staging *stage, int tag, span in) {
    if (tag == SECTION_MATERIALS) {
        return read_materials(stage, in);
    }
    if (tag == SECTION_ARTWORK) {
        return in.size == 4 ? stage_artwork(stage, (int64_t)take(&in, 4))
                            : damaged("the artwork's detail has the wrong length");
    }
    if (tag == SECTION_LIGHTING) {
        return read_lighting(stage, in);
    }
    if (tag == SECTION_REPOSE) {
        return read_repose(stage, in);
    }
    if (tag >= SECTION_PICTURE && tag < SECTION_PICTURE + LAYERS_MAX) {
        return read_picture(stage, tag - SECTION_PICTURE, in);
    }
    if (tag >= SECTION_GRID && tag < SECTION_GRID + STATE_GRIDS) {
        return read_grid(stage, tag - SECTION_GRID, in);
    }
    return tag >= SECTION_OPTIONAL
               ? status_ok()
               : status_fail(SCREE_BAD_DATA, "the changes need a newer Scree, for section %d", tag);
}

static scree_status read_header(staging *stage, span *in) {
    if (in->size < CHANGES_HEADER_SIZE + CHANGES_CHECKSUM_SIZE ||
        take(&(span){in->bytes, 4}, 4) != CHANGES_MAGIC) {
        return status_fail(SCREE_BAD_DATA, "these bytes are not a terrain's changes");
    }
    in->size -= CHANGES_CHECKSUM_SIZE;
    span checksum = {in->bytes + in->size, CHANGES_CHECKSUM_SIZE};
    if (take(&checksum, CHANGES_CHECKSUM_SIZE) != changes_checksum(in->bytes, in->size)) {
        return damaged("the checksum is wrong, so they may have been cut short");
    }
    take(in, 4);
    const uint64_t width = take(in, 4);
    const uint64_t height = take(in, 4);
    const uint64_t whole = take(in, 1);
    const grid *map = stage->terrain->density;
    if (width != (uint64_t)map->width || height != (uint64_t)map->height) {
        return status_fail(SCREE_BAD_DATA,
                           "the changes are for a map of %" PRIu64 "x%" PRIu64 " texels, not %dx%d",
                           width, height, map->width, map->height);
    }
    stage->whole = whole;
    return whole > 1 ? status_fail(SCREE_BAD_DATA, "the changes need a newer Scree") : status_ok();
}

static scree_status read_all(staging *stage, span in) {
    TRY(read_header(stage, &in));
    if (stage->whole) {
        TRY(read_materials(stage, (span){0}));
        TRY(stage_artwork(stage, 0));
    }
    for (int last = 0; in.size > 0;) {
        if (in.size < SECTION_HEADER_SIZE) {
            return damaged("a section is cut short");
        }
        const int tag = (int)take(&in, 2);
        const size_t length = (size_t)take(&in, 4);
        if (tag <= last || length > in.size) {
            return damaged("a section is out of order, or cut short");
        }
        TRY(read_section(stage, tag, (span){in.bytes, length}));
        in = (span){in.bytes + length, in.size - length};
        last = tag;
    }
    return status_ok();
}

/* The list is left holding the slots that were replaced. */
static void replace_chunk(scree_terrain *terrain, grid *target, new_chunk *chunk) {
    if (!grid_slots_match(target->slots[chunk->index], chunk->slot,
                          grid_slot_area(target, chunk->index))) {
        grid_swap_slot(target, chunk->index, &chunk->slot, ++terrain->clock);
    }
}

static void commit_grid(scree_terrain *terrain, grid *target, chunk_list *list, bool from_blank) {
    for (int i = 0, index = 0; i <= list->count; i++, index++) {
        const int listed = i < list->count ? list->items[i].index : target->columns * target->rows;
        for (; from_blank && index < listed; index++) {
            new_chunk blank = {.index = index};
            replace_chunk(terrain, target, &blank);
            grid_slot_release(blank.slot);
        }
        if (i < list->count) {
            replace_chunk(terrain, target, &list->items[i]);
        }
    }
}

/* A material that looks as it did keeps its name and its image files, which only worlds store. */
static void keep_unsent_parts(layer_stack *materials, const layer_stack *old) {
    for (int i = 0; i < min_int(materials->count, old->count); i++) {
        layer *each = &materials->items[i];
        const layer *was = &old->items[i];
        if (each->pixels && was->pixels ? each->pixels->hash == was->pixels->hash
                                        : each->pixels == was->pixels) {
            layer kept = layer_retain(was);
            grid *mask = kept.mask;
            kept.mask = each->mask;
            kept.detail = each->detail;
            kept.friction = each->friction;
            kept.bedrock = each->bedrock;
            kept.repose = each->repose;
            each->mask = mask;
            layer_release(each);
            *each = kept;
        }
    }
}

static scree_status commit(staging *stage, scree_terrain *terrain) {
    if (stage->new_materials) {
        keep_unsent_parts(&stage->next.layout.stacks[LAYER_MATERIAL],
                          &terrain->layout.stacks[LAYER_MATERIAL]);
        TRY(terrain_set_layout(terrain, &stage->next.layout));
    }
    terrain->water = stage->next.water;
    if (stage->next.artwork.detail != terrain->artwork.detail) {
        terrain_set_artwork(terrain, &stage->next.artwork);
    }
    for (int number = 0; number < STATE_GRIDS; number++) {
        grid *target = state_grid(terrain, number);
        if (target) {
            commit_grid(terrain, target, &stage->chunks[number],
                        number >= STATE_FIRST_MASK    ? stage->new_materials
                        : number >= STATE_FIRST_PLANE ? stage->new_artwork
                                                      : stage->whole);
        }
    }
    return status_ok();
}

scree_status changes_apply(scree_terrain *terrain, const uint8_t *bytes, size_t size) {
    staging stage = {.terrain = terrain, .next = *terrain};
    stage.next.layout = layout_retain(&terrain->layout);
    stage.next.artwork = retain_artwork(&terrain->artwork);
    scree_status status = read_all(&stage, (span){bytes, size});
    status = status.code ? status : commit(&stage, terrain);
    if (stage.next.water != terrain->water) {
        grid_destroy(stage.next.water);
    }
    layout_release(&stage.next.layout);
    artwork_release(&stage.next.artwork);
    for (int number = 0; number < STATE_GRIDS; number++) {
        for (int i = 0; i < stage.chunks[number].count; i++) {
            grid_slot_release(stage.chunks[number].items[i].slot);
        }
        free(stage.chunks[number].items);
    }
    return status;
}
