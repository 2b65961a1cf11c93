/* layer_textures.h: keeps the GPU's pictures of a terrain's layers up to date. */
#ifndef SCREE_LAYER_TEXTURES_H
#define SCREE_LAYER_TEXTURES_H

#include "app/view/draw_decorations.h"
#include "render/renderer.h"

/* Zero-initialise. */
typedef struct layer_textures {
    uint64_t material_hashes[LAYERS_MAX], decorations_hash; /* Hashes of what has been baked. */
    colour material_colours[LAYERS_MAX]; /* The mean colour of each material's picture. */
    decoration_sprites decorations;
} layer_textures;

/* Bakes and uploads the pictures that have changed. This binds textures, so do not call it while
 * a batch is open. */
scree_status layer_textures_update(layer_textures *layer_textures, const scree_terrain *terrain,
                                   terrain_pass *renderer);

/* Call when the renderer has been given another terrain. */
void layer_textures_forget_terrain(layer_textures *layer_textures);

void layer_textures_release(layer_textures *layer_textures);

#endif
