#include "app/view/layer_textures.h"

#include "base/random.h"
#include "render/io/layer_picture.h"
#include "render/sprites/atlas.h"

#include <stdlib.h>
#include <string.h>

enum { SPRITE_SIDE = 256 };

static colour mean_of(const picture *image) {
    double sums[3] = {0};
    const int count = image->width * image->height;
    for (int i = 0; i < count; i++) {
        for (int c = 0; c < 3; c++) {
            sums[c] += image->rgba[i * 4 + c] / (255.0 * count);
        }
    }
    return (colour){(float)sums[0], (float)sums[1], (float)sums[2], 1};
}

static scree_status update_materials(layer_textures *layer_textures, const layer_stack *stack,
                                     terrain_pass *renderer) {
    for (int i = 0; i < stack->count; i++) {
        const uint64_t hash = layer_picture_hash(&stack->items[i]);
        if (hash != layer_textures->material_hashes[i]) {
            picture baked;
            TRY(layer_picture_load(&stack->items[i], LAYER_MATERIAL, MATERIAL_SIDE, &baked));
            const scree_status status = renderer_set_material(renderer, i, baked.rgba);
            layer_textures->material_colours[i] = mean_of(&baked);
            free(baked.rgba);
            TRY(status);
            layer_textures->material_hashes[i] = hash;
        }
    }
    return status_ok();
}

static scree_status update_decorations(layer_textures *layer_textures, const layer_stack *stack) {
    uint64_t hash = 0;
    for (int i = 0; i < stack->count; i++) {
        hash = hash_mix(hash, layer_picture_hash(&stack->items[i]));
    }
    if (stack->count == 0 || hash == layer_textures->decorations_hash) {
        return status_ok();
    }
    layer_textures_release(layer_textures);
    picture baked[LAYERS_MAX] = {{0}};
    scree_status status = status_ok();
    for (int i = 0; i < stack->count && !status.code; i++) {
        status = layer_picture_load(&stack->items[i], LAYER_DECORATION, SPRITE_SIDE, &baked[i]);
        layer_textures->decorations.aspects[i] =
            (double)baked[i].width / max_int(baked[i].height, 1);
    }
    status = status.code ? status
                         : atlas_create(baked, stack->count, layer_textures->decorations.sprites);
    for (int i = 0; i < stack->count; i++) {
        free(baked[i].rgba);
    }
    layer_textures->decorations_hash = status.code ? 0 : hash;
    return status;
}

scree_status layer_textures_update(layer_textures *layer_textures, const scree_terrain *terrain,
                                   terrain_pass *renderer) {
    TRY(update_materials(layer_textures, &terrain->layout.stacks[LAYER_MATERIAL], renderer));
    return update_decorations(layer_textures, &terrain->layout.stacks[LAYER_DECORATION]);
}

void layer_textures_forget_terrain(layer_textures *layer_textures) {
    memset(layer_textures->material_hashes, 0, sizeof layer_textures->material_hashes);
    memset(layer_textures->decorations.caches, 0, sizeof layer_textures->decorations.caches);
}

void layer_textures_release(layer_textures *layer_textures) {
    glDeleteTextures(1, &layer_textures->decorations.sprites[0].texture);
    layer_textures->decorations.sprites[0].texture = 0;
}
