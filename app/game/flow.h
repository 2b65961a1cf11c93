/* flow.h: the one place where the game steps whatever flows. */
#ifndef SCREE_FLOW_H
#define SCREE_FLOW_H

#include "app/game/game_state.h"

/* Call once a tick, before the bodies move. */
scree_status flow_tick(game *game);

/* Gives each body one tick of the water's lift and drag. */
void flow_float_bodies(game *game);

bool flow_is_moving(const game *game);

#endif
