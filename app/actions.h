/* actions.h: does what the player asks for. A failure is shown, and the game goes on. */
#ifndef SCREE_ACTIONS_H
#define SCREE_ACTIONS_H

#include "app/action.h"
#include "app/keep/keeper.h"

void actions_perform(session *session, keeper *keeper, action action);
void actions_apply(session *session, const command *order);

#endif
