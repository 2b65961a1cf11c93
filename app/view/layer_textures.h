/* layer_textures.h: keeps the GPU's pictures of a terrain's layers up to date, and draws its
 * decorations.
 */
#ifndef SCREE_LAYER_TEXTURES_H
#define SCREE_LAYER_TEXTURES_H

#include "app/view/decoration_cache.h"
#include "render/renderer.h"
#include "render/sprites/batch.h"

/* Zero-initialise. */
typedef struct dressing {
    uint64_t material_looks[LAYERS_MAX], decorations_look; /* Hashes of what has been baked. */
    colour material_colours[LAYERS_MAX];                   /* Their means. */
    region sprites[LAYERS_MAX];
    double aspects[LAYERS_MAX];
    meadow meadows[LAYERS_MAX];
} dressing;

/* Call outside a batch. */
scree_status dressing_update(dressing *dressing, const scree_terrain *terrain,
                             terrain_pass *renderer);

/* Into a world batch, all from one texture. */
void dressing_draw(dressing *dressing, const scree_terrain *terrain, batch *batch,
                   const viewport *view, double seconds);

void dressing_release(dressing *dressing);

#endif
