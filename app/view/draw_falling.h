/* draw_falling.h: draws the loose ground that is in the air, as streams of stones and dust. */
#ifndef SCREE_DRAW_FALLING_H
#define SCREE_DRAW_FALLING_H

#include "app/view/sprites.h"
#include "terrain/terrain.h"

/* Draws into a world batch. `steps` is the time since loose ground last moved, from 0 to 1. */
void draw_falling(const scree_terrain *terrain, const colour *material_colours,
                  const sprites *sprites, batch *batch, const viewport *view, double steps);

#endif
