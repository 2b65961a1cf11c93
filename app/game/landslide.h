/* landslide.h: loose ground in the game. It is poured and stepped here, and wheels dig in it. */
#ifndef SCREE_LANDSLIDE_H
#define SCREE_LANDSLIDE_H

#include "app/game/game_state.h"

enum { LANDSLIDE_TICKS = 8 }; /* Loose ground takes one step in this many ticks. */

/* Fills the air of a disc with scree, as part of the open undo step. */
scree_status landslide_pour(game *game, vec centre, double radius);

/* Call this in every tick. It lifts the buggy and the props out of ground that has risen. */
scree_status landslide_tick(game *game);

#endif
