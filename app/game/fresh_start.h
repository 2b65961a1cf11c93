/* fresh_start.h: leaves a game just as a new one on the same terrain would be.
 *
 * Chipmunk and the collider remember contacts, tiles and the order of their shapes, and all of that
 * bears on the motion. So they are made anew, and the same commands give the same run after any
 * reset as they do in a world that has just been opened. */
#ifndef SCREE_FRESH_START_H
#define SCREE_FRESH_START_H

#include "app/game/game_state.h"

/* No rock may be in the air. The wind, the controls, the editor and the history stay as they
 * are. */
scree_status fresh_start(game *game);

#endif
