/* placement.h: moves the buggy by hand, so that it is never left inside the ground or
 * another body. */
#ifndef SCREE_PLACEMENT_H
#define SCREE_PLACEMENT_H

#include "app/game/game_state.h"

/* Puts the buggy at rest at `where`, or at the nearest free spot. If there was no buggy and there
 * is room for one now, it is created. */
scree_status placement_set_down(game *game, pose where);

/* Puts the buggy at the world's spawn, and restarts the race. If there is no room anywhere, the
 * game is left with no buggy. */
scree_status placement_respawn(game *game);

/* Gives the world a new spawn, as part of the open undo step, and respawns the buggy. */
scree_status placement_move_spawn(game *game, pose where);

/* Puts the buggy back on its wheels, where it is. */
scree_status placement_set_upright(game *game);

/* Lifts the buggy and the props out of any ground that an edit of `area` has put on them, and parts
 * the rocks that it has set free from whatever is inside them. */
void placement_after_edit(game *game, box area);

/* Does the same after ground has flowed, but lets the buggy ride up on it and keep its speed. */
void placement_after_flow(game *game, box area);

/* Rescues the buggy if a step of the physics has ended with a part buried or outside the map. This
 * is a last defence, which should never be needed. */
void placement_after_step(game *game);

#endif
