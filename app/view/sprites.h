/* sprites.h: the built-in sprites. All but the scalable ones are in one atlas. */
#ifndef SCREE_SPRITES_H
#define SCREE_SPRITES_H

#include "app/view/scalable_sprites.h"
#include "base/os/worker.h"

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
    worker loader;
    picture sheet, scalable_sheet; /* The loader packs these, and they are freed once uploaded. */
} sprites;

/* The sprites are decoded on another thread, and must be zeroed first and stay where they are. They
 * can be drawn once the second of these has succeeded, which waits for that thread if it must. */
scree_status sprites_start_loading(sprites *sprites);
scree_status sprites_finish_loading(sprites *sprites);
void sprites_release(sprites *sprites);

/* Picks the atlas's mipmap for the view's zoom. Call it before drawing sprites. */
void sprites_prepare(const sprites *sprites, batch *batch, const viewport *view);

/* Draws a sprite centred on `where`, at `scale` times its own size. */
void sprites_draw(const sprites *sprites, batch *batch, sprite which, pose where, double scale,
                  colour tint);

#endif
