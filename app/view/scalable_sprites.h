/* scalable_sprites.h: the sprites that must stay crisp at any size, such as those of a blast.
 *
 * The other sprites share one mipmap, which suits their own size at the view's zoom. These are kept
 * at several sizes instead, and each quad takes the one that fits it. */
#ifndef SCREE_SCALABLE_SPRITES_H
#define SCREE_SCALABLE_SPRITES_H

#include "base/picture.h"
#include "render/sprites/batch.h"

typedef enum scalable_sprite {
    SCALABLE_NONE = -1,
    SCALABLE_BURST,
    SCALABLE_FIREBALL,
    SCALABLE_SMOKE,
    SCALABLE_BEAM,
    SCALABLE_MARKER,
    SCALABLE_COUNT
} scalable_sprite;

enum { SCALABLE_SIZES = 5 }; /* Each size is half of the one before it. */

typedef struct scalable_sprites {
    region of[SCALABLE_SIZES * SCALABLE_COUNT];
    int widths[SCALABLE_COUNT]; /* The largest sizes, in pixels. */
} scalable_sprites;

/* Does the first half of making their atlas, as atlas_pack does. */
scree_status scalable_sprites_pack(scalable_sprites *out, picture *sheet);

/* Returns the picture for a quad that is this many pixels wide. */
region scalable_sprites_pick(const scalable_sprites *sprites, scalable_sprite which, double pixels);

#endif
