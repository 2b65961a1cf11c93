/* draw_race.h: draws the time trial: its flags, its ghost and its clock. */
#ifndef SCREE_DRAW_RACE_H
#define SCREE_DRAW_RACE_H

#include "app/game/game.h"
#include "app/ui/ui.h"
#include "app/view/sprites.h"

/* Into a world batch. `blend` is the share of a tick that has passed since the last one. */
void draw_race_course(const game *game, const sprites *sprites, batch *batch, const viewport *view,
                      double blend);

/* Nothing, in a world without a finish. */
void draw_race_clock(const game *game, ui *ui);

#endif
