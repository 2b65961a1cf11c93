/* drag.h: the left mouse button. In the editor it works the tool. In play it holds a body, or
 * else digs or fills. All the edits of one drag are one undo step. */
#ifndef SCREE_DRAG_H
#define SCREE_DRAG_H

#include "app/game/game_state.h"

/* Lets go of whatever is being dragged, if anything is, and ends the undo step. */
scree_status drag_end(game *game);

#endif
