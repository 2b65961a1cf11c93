/* sprites.h: the built-in sprites. All but the scalable ones are in one atlas. */
#ifndef SCREE_SPRITES_H
#define SCREE_SPRITES_H

#include "app/view/scalable_sprites.h"

/* Any order works, but the atlas packs best with the tall sprites first. */
typedef enum sprite {
    SPRITE_CHASSIS,
    SPRITE_POLE,
    SPRITE_LAMP,
    SPRITE_BALLOON,
    SPRITE_WHEEL,
    SPRITE_CRATE,
    SPRITE_BALL,
    SPRITE_FLAME,
    SPRITE_FLAG,
    SPRITE_CHEQUERS,
    SPRITE_DRIVER,
    SPRITE_PUFF,
    SPRITE_GLOW,
    SPRITE_SPRING,
    SPRITE_ARM,
    SPRITE_BARREL,
    SPRITE_SHELL,
    SPRITE_CRUMB,
    SPRITE_BOLT,
    SPRITE_ROD,
    SPRITE_SPARK,
    SPRITE_COUNT
} sprite;

typedef struct sprites {
    region of[SPRITE_COUNT];
    vec half_size[SPRITE_COUNT]; /* In world units. */
    scalable_sprites scalable;
} sprites;

scree_status sprites_load(sprites *out);
void sprites_release(sprites *sprites);

/* Picks the atlas's mipmap for the view's zoom. Call it before drawing sprites. */
void sprites_prepare(const sprites *sprites, batch *batch, const viewport *view);

/* Draws a sprite centred on `where`, at `scale` times its own size. */
void sprites_draw(const sprites *sprites, batch *batch, sprite which, pose where, double scale,
                  colour tint);

#endif
