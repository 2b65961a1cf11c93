#include "app/view/layer_textures.h"

#include "base/random.h"
#include "render/sprites/atlas.h"

#include <string.h>

/* This stands for the hash of a picture that is still being baked. */
#define AWAITED UINT64_MAX

static scree_status update_materials(layer_textures *layer_textures, const layer_stack *stack,
                                     terrain_pass *renderer, bool hurried) {
    for (int i = 0; i < stack->count; i++) {
        uint64_t *uploaded = &layer_textures->material_hashes[i];
        const uint64_t hash = layer_picture_hash(&stack->items[i]);
        const baked_layer *found = NULL;
        TRY(baked_layers_find(&layer_textures->baked, &stack->items[i], LAYER_MATERIAL, !hurried,
                              &found));
        if (found && *uploaded != hash) {
            TRY(renderer_set_material(renderer, i, found->image.rgba));
            layer_textures->material_colours[i] = found->mean;
            *uploaded = hash;
        } else if (!found && *uploaded != AWAITED) {
            TRY(renderer_set_material(renderer, i, NULL));
            *uploaded = AWAITED;
        }
    }
    return status_ok();
}

static void release_atlas(layer_textures *layer_textures) {
    glDeleteTextures(1, &layer_textures->decorations.sprites[0].texture);
    layer_textures->decorations.sprites[0].texture = 0;
    layer_textures->decorations_hash = 0;
}

static scree_status update_decorations(layer_textures *layer_textures, const layer_stack *stack,
                                       bool hurried) {
    uint8_t clear[4] = {0};
    picture pictures[LAYERS_MAX];
    uint64_t hash = 0;
    for (int i = 0; i < stack->count; i++) {
        const baked_layer *found = NULL;
        TRY(baked_layers_find(&layer_textures->baked, &stack->items[i], LAYER_DECORATION, !hurried,
                              &found));
        pictures[i] = found ? found->image : (picture){1, 1, clear};
        hash = hash_mix(hash, found ? found->key : AWAITED);
        layer_textures->decorations.sizes[i] = (vec){pictures[i].width, pictures[i].height};
    }
    if (stack->count > 0 && hash != layer_textures->decorations_hash) {
        release_atlas(layer_textures);
        TRY(atlas_create(pictures, stack->count, layer_textures->decorations.sprites));
        layer_textures->decorations_hash = hash;
    }
    return status_ok();
}

scree_status layer_textures_update(layer_textures *layer_textures, const scree_terrain *terrain,
                                   terrain_pass *renderer, bool hurried) {
    const layer_stack *stacks = terrain->layout.stacks;
    TRY(update_materials(layer_textures, &stacks[LAYER_MATERIAL], renderer, hurried));
    return update_decorations(layer_textures, &stacks[LAYER_DECORATION], hurried);
}

void layer_textures_forget_terrain(layer_textures *layer_textures) {
    memset(layer_textures->material_hashes, 0, sizeof layer_textures->material_hashes);
    for (int i = 0; i < LAYERS_MAX; i++) {
        decoration_cache_forget(&layer_textures->decorations.caches[i]);
    }
}

void layer_textures_release(layer_textures *layer_textures) {
    release_atlas(layer_textures);
    baked_layers_release(&layer_textures->baked);
}
