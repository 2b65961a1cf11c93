/* overlay.h: lines and shades drawn in the world, over the terrain. */
#ifndef SCREE_OVERLAY_H
#define SCREE_OVERLAY_H

#include "app/game/game.h"
#include "app/view/ring_sprites.h"
#include "render/tiles.h"

typedef struct overlay_pen {
    batch *batch; /* A world batch. */
    region solid;
    const viewport *view;
} overlay_pen;

/* Points and radii are in world units, and `pixels` is the width of the line. */
void overlay_line(const overlay_pen *pen, vec from, vec to, double pixels, colour tint);
void overlay_circle(const overlay_pen *pen, vec centre, double radius, double pixels, colour tint);

/* Marks the map's frame where it is a wall, and shades what lies beyond. */
void overlay_frame(const overlay_pen *pen, const scree_terrain *terrain);

/* Draws the shader's tiles by class, the collider's tiles, and every collision shape. */
void overlay_debug(const overlay_pen *pen, const game *game, const tiling *tiling);

/* Draws dots along the flight of a shell fired at `angle`, and a ring where it would strike. */
void overlay_trajectory(const overlay_pen *pen, const ring_sprites *rings, const game *game,
                        double angle);

#endif
