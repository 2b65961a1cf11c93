/* action_handlers.h: the function behind each row of app/ui/actions.def. */
#ifndef SCREE_ACTION_HANDLERS_H
#define SCREE_ACTION_HANDLERS_H

#include "app/session/play_state.h"

/* A failure is shown to the player, and the game goes on. */
void action_perform(play_state *play, action action);

#endif
