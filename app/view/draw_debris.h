/* draw_debris.h: draws the loose things: rocks, crates, balls and shells.
 *
 * The terrain pass draws a rock into pictures that then tumble with it. Each holds one square of
 * the rock, and is kept only while that is in view, so a tower is as sharp as a pebble. */
#ifndef SCREE_DRAW_DEBRIS_H
#define SCREE_DRAW_DEBRIS_H

#include "app/game/game.h"
#include "app/view/sprites.h"
#include "base/array.h"
#include "render/renderer.h"
#include "render/target.h"

typedef struct rock_picture {
    uint64_t rock_id;
    vec corner;   /* Where it starts in the rock's fragment. */
    double pixel; /* The size of its pixels, in world units. */
    render_target target;
    bool is_wanted;
} rock_picture;

/* Zero-initialise. */
typedef ARRAY(rock_picture) rock_pictures;

/* Makes a clear picture of at least this size, and leaves its framebuffer bound. */
scree_status rock_picture_create(int width, int height, render_target *made);

/* Draws the pictures that `view` lacks, and frees the rest. Call before the terrain pass. `lag` is
 * as below. */
scree_status rock_pictures_update(rock_pictures *pictures, const game *game, terrain_pass *renderer,
                                  const viewport *view, double lag);

/* Draws into a world batch, as things were `lag` seconds before the last tick. */
void draw_debris(const rock_pictures *rock_pictures, const game *game, const sprites *sprites,
                 batch *batch, const viewport *view, double lag);

void rock_pictures_release(rock_pictures *pictures);

#endif
