/* placement.h: moves the buggy by hand, so that it is never left inside the ground. */
#ifndef SCREE_PLACEMENT_H
#define SCREE_PLACEMENT_H

#include "app/game/game.h"

/* At rest, at `where` or the nearest free spot. Creates the buggy if there is room for it now. */
scree_status placement_set_down(game *game, pose where);

/* At the world's spawn. If there is no room anywhere, there is then no buggy. */
scree_status placement_respawn(game *game);

/* Back on its wheels, where it is. */
scree_status placement_set_upright(game *game);

/* Lifts it out of any ground that an edit of `area` has put on it. */
void placement_after_edit(game *game, box area);

/* The last defence, should a step ever end with a part buried. */
void placement_after_step(game *game);

#endif
