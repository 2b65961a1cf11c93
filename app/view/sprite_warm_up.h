/* sprite_warm_up.h: makes the driver compile the sprite shader for every kind of texture in the
 * game.
 *
 * llvmpipe compiles it again for each format, filter and wrap mode, and for each side of a texture
 * being a power of two or not. So each step draws with a small texture of one such kind. */
#ifndef SCREE_SPRITE_WARM_UP_H
#define SCREE_SPRITE_WARM_UP_H

#include "render/sprites/batch.h"

extern const int sprite_warm_up_steps;

/* Draws into the bound framebuffer, outside any batch. The font is left to whoever owns it. */
scree_status sprite_warm_up(int step, batch *batch);

#endif
