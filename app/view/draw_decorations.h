/* draw_decorations.h: draws the sprites that stand on the ground, swaying in the wind. */
#ifndef SCREE_DRAW_DECORATIONS_H
#define SCREE_DRAW_DECORATIONS_H

#include "app/view/decoration_cache.h"
#include "render/sprites/batch.h"

/* Each array has an entry for every decoration layer. Zero-initialise it, and fill in the sprites
 * and their sizes before drawing. */
typedef struct decoration_sprites {
    region sprites[LAYERS_MAX]; /* They share one texture. */
    vec sizes[LAYERS_MAX];      /* These are in texels. */
    decoration_cache caches[LAYERS_MAX];
} decoration_sprites;

/* The batch must have been begun in world coordinates. In a hurry, finding the sprites of a new
 * view is spread over a few frames. */
void draw_decorations(decoration_sprites *decorations, const scree_terrain *terrain, batch *batch,
                      const viewport *view, double seconds, bool hurried);

#endif
