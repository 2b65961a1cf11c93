/* draw_lamps.h: draws a world's lamps, and what holds them up. The renderer casts their light. */
#ifndef SCREE_DRAW_LAMPS_H
#define SCREE_DRAW_LAMPS_H

#include "app/view/sprites.h"
#include "terrain/terrain.h"

void draw_lamps(const scree_terrain *terrain, const sprites *sprites, batch *batch,
                const viewport *view);

#endif
