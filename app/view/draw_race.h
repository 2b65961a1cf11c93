/* draw_race.h: draws the time trial's flags and its ghost. */
#ifndef SCREE_DRAW_RACE_H
#define SCREE_DRAW_RACE_H

#include "app/game/game.h"
#include "app/view/sprites.h"

#define FLAG_POLE_HEIGHT 128.0 /* This must match the sprite. */

/* How much the editor enlarges the marks of a course, so that they still show from afar. */
double draw_race_editor_scale(const viewport *view);

/* Draws into a world batch. `blend` is the share of a tick that has passed since the last one. */
void draw_race_course(const game *game, const sprites *sprites, batch *batch, const viewport *view,
                      double blend);

#endif
