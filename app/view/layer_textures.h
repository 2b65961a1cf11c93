/* layer_textures.h: keeps the GPU's pictures of a terrain's layers up to date. */
#ifndef SCREE_LAYER_TEXTURES_H
#define SCREE_LAYER_TEXTURES_H

#include "app/view/baked_layers.h"
#include "app/view/draw_decorations.h"
#include "render/renderer.h"

/* Zero-initialise. It must not move. */
typedef struct layer_textures {
    baked_layers baked;
    uint64_t material_hashes[LAYERS_MAX], decorations_hash; /* Hashes of what has been uploaded. */
    colour material_colours[LAYERS_MAX]; /* The mean colour of each material's picture. */
    decoration_sprites decorations;
} layer_textures;

/* Bakes and uploads the pictures that have changed. This binds textures, so do not call it while
 * a batch is open. In a hurry, a layer does not show until another thread has baked its picture. */
scree_status layer_textures_update(layer_textures *layer_textures, const scree_terrain *terrain,
                                   terrain_pass *renderer, bool hurried);

/* Call when the renderer has been given another terrain. */
void layer_textures_forget_terrain(layer_textures *layer_textures);

void layer_textures_release(layer_textures *layer_textures);

#endif
