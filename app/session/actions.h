/* actions.h: does what the player asks for. A failure is shown, and the game goes on. */
#ifndef SCREE_ACTIONS_H
#define SCREE_ACTIONS_H

#include "app/save/save_manager.h"
#include "app/ui/action.h"

void actions_perform(session *session, save_manager *save_manager, action action);
void actions_apply(session *session, const command *command);

#endif
