#include "terrain/layers.h"

#include "base/random.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

/* A material fades in over the middle third of its mask's range, here as in the shader. */
#define BLEND_STEEPNESS 3.0

art_file *art_file_create(const uint8_t *bytes, size_t size) {
    art_file *made = malloc(sizeof *made + size);
    if (made) {
        made->references = 1;
        made->hash = hash_bytes(size, bytes, size);
        made->size = size;
        memcpy(made->bytes, bytes, size);
    }
    return made;
}

void art_file_release(art_file *file) {
    assert(!file || file->references > 0);
    if (file && --file->references == 0) {
        free(file);
    }
}

void layer_set_name(layer *layer, const char *name) {
    size_t used = 0;
    for (const unsigned char *at = (const unsigned char *)name; *at && used + 2 < LAYER_NAME_SIZE;
         at++) {
        /* Every character that the font can show takes one or two bytes of UTF-8. */
        const bool pair = *at >= 0xC2 && *at < 0xE0 && (at[1] & 0xC0) == 0x80;
        if (pair) {
            layer->name[used++] = (char)*at++;
        }
        if (pair || (*at >= ' ' && *at < 0x7F)) {
            layer->name[used++] = (char)*at;
        }
    }
    layer->name[used] = '\0';
}

void layer_release(layer *released) {
    grid_destroy(released->mask);
    for (int map = 0; map < ART_MAPS; map++) {
        art_file_release(released->art[map]);
    }
    art_file_release(released->pixels);
    *released = (layer){0};
}

layer layer_plain_material(int index) {
    layer made = {.detail = 1, .tint = 0xFFFFFF, .friction = 1};
    snprintf(made.name, sizeof made.name, "material %d", index);
    return made;
}

layer layer_retain(const layer *source) {
    source->mask->references++;
    if (source->pixels) {
        source->pixels->references++;
    }
    for (int map = 0; map < ART_MAPS; map++) {
        if (source->art[map]) {
            source->art[map]->references++;
        }
    }
    return *source;
}

bool layer_glows(const layer *decoration) {
    return strncmp(decoration->name, "crystal", strlen("crystal")) == 0;
}

bool layer_is_building(const layer *material) {
    return strncmp(material->name, "facade", strlen("facade")) == 0;
}

layout layout_retain(const layout *source) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < source->stacks[kind].count; i++) {
            layer_retain(&source->stacks[kind].items[i]);
        }
    }
    return *source;
}

scree_status layout_snapshot(const layout *source, layout *out) {
    *out = layout_retain(source);
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < out->stacks[kind].count; i++) {
            layer *each = &out->stacks[kind].items[i];
            grid *copy = grid_snapshot(each->mask);
            if (!copy) {
                return status_no_memory();
            }
            grid_destroy(each->mask);
            each->mask = copy;
        }
    }
    return status_ok();
}

void layout_release(layout *released) {
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        for (int i = 0; i < released->stacks[kind].count; i++) {
            layer_release(&released->stacks[kind].items[i]);
        }
    }
    *released = (layout){0};
}

void layout_copy_course(layout *to, const layout *from) {
    to->has_spawn = from->has_spawn;
    to->spawn = from->spawn;
    to->course = from->course;
    to->open_floor = from->open_floor;
    memcpy(to->lamps, from->lamps, sizeof to->lamps);
    to->lamp_count = from->lamp_count;
    to->darkens_artwork = from->darkens_artwork;
    to->rules = from->rules;
}

static bool masks_agree(const layout *a, const layout *b, bool agree(const grid *, const grid *)) {
    bool same = true;
    for (int kind = 0; same && kind < LAYER_KINDS; kind++) {
        same = a->stacks[kind].count == b->stacks[kind].count;
        for (int i = 0; same && i < a->stacks[kind].count; i++) {
            same = agree(a->stacks[kind].items[i].mask, b->stacks[kind].items[i].mask);
        }
    }
    return same;
}

static bool is_same_grid(const grid *a, const grid *b) {
    return a == b;
}

bool layout_shares_masks(const layout *a, const layout *b) {
    return masks_agree(a, b, is_same_grid);
}

bool layout_masks_match(const layout *a, const layout *b) {
    return masks_agree(a, b, grid_matches);
}

uint64_t layer_picture_hash(const layer *layer) {
    uint64_t hash = layer->tint;
    for (int map = 0; map < ART_MAPS; map++) {
        hash = hash_mix(hash, layer->art[map] ? layer->art[map]->hash : 0);
    }
    return layer->pixels ? hash_mix(hash, layer->pixels->hash) : hash;
}

uint64_t layout_course_hash(const layout *layout) {
    const course *flags = &layout->course;
    const vec none = {-1, -1};
    uint64_t hash = hash_vec(layout->open_floor, layout->has_spawn ? layout->spawn.position : none);
    for (int i = 0; i < flags->checkpoint_count; i++) {
        hash = hash_vec(hash, flags->checkpoints[i]);
    }
    return rules_race_hash(&layout->rules,
                           hash_vec(hash, flags->has_finish ? flags->finish : none));
}

uint64_t layout_materials_hash(const layout *layout) {
    const layer_stack *materials = &layout->stacks[LAYER_MATERIAL];
    uint64_t hash = 0;
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        const bool is_plain = each->friction == 1 && !each->bedrock && !layer_is_loose(each);
        /* A plain material matters only if there is another under it, which it may hide. */
        if ((!is_plain || hash != 0) && !grid_is_blank(each->mask)) {
            hash = hash_mix(hash_mix(hash, grid_hash(each->mask)), each->bedrock);
            hash = hash_double(hash_double(hash, each->friction), each->repose);
        }
    }
    return hash;
}

uint64_t layout_hash(const layout *layout) {
    uint64_t hash =
        hash_double(layout_course_hash(layout), layout->has_spawn ? layout->spawn.angle : 0);
    for (int i = 0; i < layout->lamp_count; i++) {
        hash = hash_double(hash_vec(hash, layout->lamps[i].position), layout->lamps[i].reach);
    }
    hash = rules_hash(&layout->rules, hash + layout->darkens_artwork);
    for (int kind = 0; kind < LAYER_KINDS; kind++) {
        hash = hash_mix(hash, (uint64_t)layout->stacks[kind].count);
        for (int i = 0; i < layout->stacks[kind].count; i++) {
            const layer *each = &layout->stacks[kind].items[i];
            hash = hash_bytes(hash_mix(hash, layer_picture_hash(each)), (const uint8_t *)each->name,
                              strlen(each->name));
            hash =
                hash_double(hash_double(hash_double(hash, each->friction), each->size), each->sway);
            hash = hash_point(hash, each->seed, each->detail * 2 + each->bedrock);
            hash = layer_is_loose(each) ? hash_double(hash, each->repose) : hash;
        }
    }
    return hash;
}

double layer_mask_at(const layer *layer, double texel_size, vec point) {
    const double u = point.x * layer->detail / texel_size - 0.5;
    const double v = point.y * layer->detail / texel_size - 0.5;
    const int x = floor_int(u);
    const int y = floor_int(v);
    const double below =
        lerp(grid_get(layer->mask, x, y), grid_get(layer->mask, x + 1, y), fraction(u));
    const double above =
        lerp(grid_get(layer->mask, x, y + 1), grid_get(layer->mask, x + 1, y + 1), fraction(u));
    return lerp(below, above, fraction(v)) / 255;
}

bool layout_has_loose_material(const layout *layout) {
    const layer_stack *materials = &layout->stacks[LAYER_MATERIAL];
    bool found = false;
    for (int i = 0; i < materials->count; i++) {
        found |= layer_is_loose(&materials->items[i]);
    }
    return found;
}

void layout_read_looseness(const layout *layout, rect area, uint8_t *cover, uint8_t *material) {
    const layer_stack *materials = &layout->stacks[LAYER_MATERIAL];
    for (int row = 0; row < rect_height(area); row++) {
        memset(cover + (ptrdiff_t)row * GRID_CHUNK, 0, (size_t)rect_width(area));
        memset(material + (ptrdiff_t)row * GRID_CHUNK, 0, (size_t)rect_width(area));
    }
    bool any = false;
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        const bool is_loose = layer_is_loose(each);
        if ((!any && !is_loose) ||
            grid_uniform_value(each->mask, rect_scale(area, each->detail)) == 0) {
            continue;
        }
        any = true;
        uint8_t means[GRID_CHUNK * GRID_CHUNK];
        layer_read_means(each, area, means, GRID_CHUNK);
        for (int row = 0; row < rect_height(area); row++) {
            for (int j = row * GRID_CHUNK; j < row * GRID_CHUNK + rect_width(area); j++) {
                material[j] =
                    is_loose && means[j] >= max_int(cover[j], 1) ? (uint8_t)i : material[j];
                cover[j] = (uint8_t)(is_loose ? max_int(cover[j], means[j])
                                              : min_int(cover[j], 255 - means[j]));
            }
        }
    }
}

surface layout_surface_at(const layout *layout, double texel_size, vec point) {
    const layer_stack *materials = &layout->stacks[LAYER_MATERIAL];
    surface found = {.friction = 1, .top = -1};
    for (int i = 0; i < materials->count; i++) {
        const layer *each = &materials->items[i];
        const double cover =
            clamp((layer_mask_at(each, texel_size, point) - 0.5) * BLEND_STEEPNESS + 0.5, 0, 1);
        found.friction = lerp(found.friction, each->friction, cover);
        found.top = cover >= 0.5 ? i : found.top;
        found.bedrock |= cover >= 0.5 && each->bedrock;
    }
    return found;
}
