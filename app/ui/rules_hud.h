/* rules_hud.h: shows a player a level's rules: what is left of its budgets, and its words. */
#ifndef SCREE_RULES_HUD_H
#define SCREE_RULES_HUD_H

#include "app/ui/ui.h"

#include "app/game/game_state.h"

/* Draws the digging, shells and checkpoints that are left, if the level counts any of them. */
void rules_hud_draw_budgets(ui *ui, const game *game, double width);

/* Draws the title and the hint until the run starts, and the sign that is nearest to `reader`. They
 * go at the top of the window, within the sides of `between`. */
void rules_hud_draw_words(ui *ui, box between, const game *game, vec reader);

#endif
