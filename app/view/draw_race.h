/* draw_race.h: draws the time trial's flags and its ghost. */
#ifndef SCREE_DRAW_RACE_H
#define SCREE_DRAW_RACE_H

#include "app/game/game.h"
#include "app/view/sprites.h"

/* Draws into a world batch. `blend` is the share of a tick that has passed since the last one. */
void draw_race_course(const game *game, const sprites *sprites, batch *batch, const viewport *view,
                      double blend);

#endif
