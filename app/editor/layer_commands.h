/* layer_commands.h: the `layer` and `decoration` commands, which handlers.h declares. One that
 * fails changes nothing. */
#ifndef SCREE_LAYER_COMMANDS_H
#define SCREE_LAYER_COMMANDS_H

#include "app/game/command.h"

/* Whether moving a slider for this command makes an undo step. Such a slider should send its
 * command only when it is released. */
static inline bool layer_commands_take(verb verb) {
    return grammar[verb].is_undo_step;
}

#endif
