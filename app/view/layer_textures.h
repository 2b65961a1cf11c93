/* layer_textures.h: keeps the GPU's pictures of a terrain's layers up to date, and draws its
 * decorations.
 */
#ifndef SCREE_LAYER_TEXTURES_H
#define SCREE_LAYER_TEXTURES_H

#include "app/view/decoration_cache.h"
#include "render/renderer.h"
#include "render/sprites/batch.h"

/* Zero-initialise. */
typedef struct layer_textures {
    uint64_t material_hashes[LAYERS_MAX], decorations_hash; /* Hashes of what has been baked. */
    colour material_colours[LAYERS_MAX];                    /* Their means. */
    region sprites[LAYERS_MAX];
    double aspects[LAYERS_MAX];
    decoration_cache decoration_caches[LAYERS_MAX];
} layer_textures;

/* Call outside a batch. */
scree_status layer_textures_update(layer_textures *layer_textures, const scree_terrain *terrain,
                                   terrain_pass *renderer);

/* Into a world batch, all from one texture. */
void layer_textures_draw_decorations(layer_textures *layer_textures, const scree_terrain *terrain,
                                     batch *batch, const viewport *view, double seconds);

void layer_textures_release(layer_textures *layer_textures);

#endif
