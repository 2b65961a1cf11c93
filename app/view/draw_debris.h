/* draw_debris.h: draws the loose things: rocks, crates, balls and shells.
 *
 * A rock is drawn once by the terrain pass, into a picture of its own that then tumbles with it. */
#ifndef SCREE_DRAW_DEBRIS_H
#define SCREE_DRAW_DEBRIS_H

#include "app/game/game.h"
#include "app/view/sprites.h"
#include "render/renderer.h"
#include "render/target.h"

/* Zero-initialise. */
typedef struct rock_pictures {
    struct {
        uint64_t id;
        render_target picture;
        vec size;
    } rocks[RUBBLE_MOST_ROCKS]; /* These are in the same order as the game's rocks. */
} rock_pictures;

/* Makes a clear picture of at least this size, and leaves its framebuffer bound. */
scree_status rock_picture_create(int width, int height, render_target *made);

/* Draws the pictures of new rocks, sharp enough for `view`. Call before the terrain pass. */
scree_status rock_pictures_update(rock_pictures *rock_pictures, const game *game,
                                  terrain_pass *renderer, const viewport *view);

/* Draws into a world batch, as things were `lag` seconds before the last tick. */
void draw_debris(const rock_pictures *rock_pictures, const game *game, const sprites *sprites,
                 batch *batch, const viewport *view, double lag);

void rock_pictures_release(rock_pictures *rock_pictures);

#endif
