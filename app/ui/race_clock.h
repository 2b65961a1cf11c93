/* race_clock.h: the HUD's stopwatch, and the banner at the finish. */
#ifndef SCREE_RACE_CLOCK_H
#define SCREE_RACE_CLOCK_H

#include "app/game/game.h"
#include "app/ui/ui.h"

/* Draws nothing in a world without a finish. */
void race_clock_draw(ui *ui, const game *game);

#endif
