/* race_clock.h: the HUD's stopwatch. */
#ifndef SCREE_RACE_CLOCK_H
#define SCREE_RACE_CLOCK_H

#include "app/game/game.h"
#include "app/ui/ui.h"

#define UI_FINISHED colour_hex(0x60f0a0, 1)

/* Writes a time as the stopwatch shows it, after `prefix`. */
void race_clock_format(char *text, size_t size, const char *prefix, double seconds);

/* Draws nothing in a world without a finish. */
void race_clock_draw(ui *ui, const game *game, box panel);

#endif
