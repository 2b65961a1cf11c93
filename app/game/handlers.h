/* handlers.h: declares the function of every GAME_COMMAND in commands.def.
 *
 * Only game_apply calls them. It has by then dealt with the traits in the command's row, and the
 * values are within the row's ranges. */
#ifndef SCREE_HANDLERS_H
#define SCREE_HANDLERS_H

#include "app/game/command.h"
#include "app/game/game_state.h"

typedef scree_status command_handler(game *game, const command *command);

#define GAME_COMMAND(verb, function, ...) command_handler function;
#include "app/game/commands.def"

#endif
