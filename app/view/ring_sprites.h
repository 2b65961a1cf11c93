/* ring_sprites.h: pictures of small rings, so that one takes a single quad and not a dozen
 * lines. */
#ifndef SCREE_RING_SPRITES_H
#define SCREE_RING_SPRITES_H

#include "render/sprites/batch.h"

/* The largest radius and the line's width, in pixels. */
enum { RING_SPRITE_LARGEST = 28, RING_SPRITE_WIDTH = 2 };

typedef struct ring_sprites {
    region of_radius[RING_SPRITE_LARGEST + 1];
    region solid; /* A plain white part of the same texture. */
} ring_sprites;

scree_status ring_sprites_create(ring_sprites *out);
void ring_sprites_release(ring_sprites *rings);

/* Draws into a world batch, in which a pixel is `pixel` units wide. */
void ring_sprites_draw(const ring_sprites *rings, batch *batch, vec centre, double radius,
                       double pixel, colour tint);

#endif
