#include "terrain/changes.h"

#include "base/bytes.h"
#include "base/random.h"

uint64_t changes_checksum(const uint8_t *bytes, size_t size) {
    return hash_bytes(size, bytes, size);
}

void changes_code_picture(texel_coder *coder, uint8_t *rgba) {
    enum { ACROSS = MATERIAL_SIDE / GRID_CHUNK, SQUARES = ACROSS * ACROSS };
    const picture image = {MATERIAL_SIDE, MATERIAL_SIDE, rgba};
    for (int i = 0; i < 4 * SQUARES && !coder->failed; i++) {
        const int component = i / SQUARES;
        const rect area = rect_of_block(i % ACROSS, i % SQUARES / ACROSS, GRID_CHUNK);
        uint8_t texels[GRID_CHUNK][GRID_CHUNK] = {{0}};
        for (int y = 0; y < GRID_CHUNK && coder->packed; y++) {
            for (int x = 0; x < GRID_CHUNK; x++) {
                texels[y][x] = picture_at(&image, area.x0 + x, area.y0 + y)[component];
            }
        }
        coder_square(coder, texels, GRID_CHUNK, GRID_CHUNK, false);
        for (int y = 0; y < GRID_CHUNK && !coder->packed; y++) {
            for (int x = 0; x < GRID_CHUNK; x++) {
                picture_at(&image, area.x0 + x, area.y0 + y)[component] = texels[y][x];
            }
        }
    }
}

void changes_code_chunk(texel_coder *coder, int number, rect area,
                        uint8_t texels[GRID_CHUNK][GRID_CHUNK]) {
    const bool is_picture = number >= STATE_WATER && number < STATE_FIRST_MASK;
    coder_square(coder, texels, rect_width(area), rect_height(area), !is_picture);
}

typedef struct packer {
    byte_list *bytes;
    int section_start;
    bool failed;
} packer;

static void put(packer *out, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        out->failed |= !ARRAY_PUSH(*out->bytes, (uint8_t)(value >> 8 * i));
    }
}

static void put_double(packer *out, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    put(out, bits, 8);
}

static void begin_section(packer *out, int tag) {
    put(out, (uint64_t)tag, 2);
    put(out, 0, 4);
    out->section_start = out->bytes->count;
}

static void end_section(packer *out) {
    const int length = out->bytes->count - out->section_start;
    if (!out->failed) {
        put_little_endian(&out->bytes->items[out->section_start - 4], 4, (uint64_t)length);
    }
}

static void put_materials(packer *out, const layer_stack *materials) {
    begin_section(out, SECTION_MATERIALS);
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        put(out, (uint64_t)each->detail, 1);
        put(out, each->bedrock, 1);
        put_double(out, each->friction);
    }
    end_section(out);
}

static void put_lighting(packer *out, const scree_terrain *terrain) {
    const layout *laid = &terrain->layout;
    if (laid->lamp_count == 0 && !laid->darkens_artwork) {
        return;
    }
    begin_section(out, SECTION_LIGHTING);
    put(out, laid->darkens_artwork, 1);
    put_double(out, terrain->texel_size);
    for (int i = 0; i < laid->lamp_count; i++) {
        put_double(out, laid->lamps[i].position.x);
        put_double(out, laid->lamps[i].position.y);
        put_double(out, laid->lamps[i].reach);
    }
    end_section(out);
}

static void put_repose(packer *out, const layer_stack *materials) {
    begin_section(out, SECTION_REPOSE);
    for (int i = 0; i < materials->count; i++) {
        uint64_t repose;
        memcpy(&repose, &materials->items[i].repose, sizeof repose);
        put(out, repose, 8);
    }
    end_section(out);
}

static void put_picture(packer *out, int index, art_file *pixels) {
    texel_coder coder;
    begin_section(out, SECTION_PICTURE + index);
    coder_start_packing(&coder, out->bytes);
    changes_code_picture(&coder, pixels->bytes);
    out->failed |= !coder_finish(&coder);
    end_section(out);
}

/* With `since` 0 the reader starts from a blank grid, and otherwise from the grid as it was
 * then. */
static void put_grid(packer *out, int number, const grid *source, uint64_t since) {
    if (since ? source->revision <= since : grid_is_blank(source)) {
        return;
    }
    texel_coder coder;
    begin_section(out, SECTION_GRID + number);
    coder_start_packing(&coder, out->bytes);
    for (int i = 0, last = -1; i < source->columns * source->rows && !coder.failed; i++) {
        const grid_slot *slot = &source->slots[i];
        if (since ? slot->stamp > since : slot->chunk || slot->value) {
            const rect area = grid_slot_area(source, i);
            uint8_t texels[GRID_CHUNK][GRID_CHUNK];
            grid_slot_read(*slot, area, (uint8_t *)texels);
            coder_count(&coder, i - last);
            changes_code_chunk(&coder, number, area, texels);
            last = i;
        }
    }
    coder_count(&coder, 0);
    out->failed |= !coder_finish(&coder);
    end_section(out);
}

scree_status changes_pack(const scree_terrain *terrain, uint64_t since, byte_list *packed) {
    const layer_stack *materials = &terrain->layout.stacks[LAYER_MATERIAL];
    const bool new_materials = since == 0 || terrain->layout_stamp > since;
    const bool new_artwork = since == 0 || terrain->artwork_stamp > since;
    *packed = (byte_list){0};
    packer out = {.bytes = packed};
    put(&out, CHANGES_MAGIC, 4);
    put(&out, (uint64_t)terrain->density->width, 4);
    put(&out, (uint64_t)terrain->density->height, 4);
    put(&out, since == 0, 1);
    if (new_materials) {
        put_materials(&out, materials);
    }
    if (new_artwork) {
        begin_section(&out, SECTION_ARTWORK);
        put(&out, (uint64_t)terrain->artwork.detail, 4);
        end_section(&out);
    }
    if (new_materials) {
        put_lighting(&out, terrain);
    }
    if (new_materials && layout_has_loose_material(&terrain->layout)) {
        put_repose(&out, materials);
    }
    for (int i = 0; new_materials && i < materials->count; i++) {
        if (materials->items[i].pixels) {
            put_picture(&out, i, materials->items[i].pixels);
        }
    }
    for (int number = 0; number < STATE_GRIDS; number++) {
        const grid *source = state_grid(terrain, number);
        const bool is_new =
            number >= STATE_FIRST_MASK ? new_materials : number >= STATE_FIRST_PLANE && new_artwork;
        if (source) {
            put_grid(&out, number, source, is_new ? 0 : since);
        }
    }
    put(&out, changes_checksum(packed->items, (size_t)packed->count), CHANGES_CHECKSUM_SIZE);
    return out.failed ? status_no_memory() : status_ok();
}
