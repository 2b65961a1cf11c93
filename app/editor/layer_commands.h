/* layer_commands.h: what other edits need of the `layer` commands. */
#ifndef SCREE_LAYER_COMMANDS_H
#define SCREE_LAYER_COMMANDS_H

#include "app/game/game_state.h"

/* Finds the loose material that has a preset's name. If there is none, the preset is added on top,
 * as part of the open undo step, and the selection stays as it was. */
scree_status layer_find_or_add_loose(game *game, const char *name, int *index);

#endif
