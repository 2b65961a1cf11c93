/* draw.h: shows the game, with the remote terrain small in a corner. */
#ifndef DRAW_H
#define DRAW_H

#include "game.h"

#include <scree/renderer.h>

enum { VIEW_HEIGHT = 675 }; /* The view is as wide as the level, with sky above it. */

typedef struct painter {
    scree_renderer *local, *remote;
} painter;

painter draw_start(const game *duel);
void draw_end(painter *ended);

/* The size is the framebuffer's, in pixels. `pointer` is where a girder would go. */
void draw_frame(const painter *with, const game *duel, scree_pose pointer, int width, int height);

#endif
