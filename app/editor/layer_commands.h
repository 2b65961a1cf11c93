/* layer_commands.h: the `layer` and `decoration` commands. */
#ifndef SCREE_LAYER_COMMANDS_H
#define SCREE_LAYER_COMMANDS_H

#include "app/editor/editor.h"
#include "app/game/command.h"

static inline bool layer_commands_take(verb verb) {
    return verb >= VERB_LAYER_ADD && verb <= VERB_DECORATION_SWAY;
}

/* A command that fails changes nothing. */
scree_status layer_commands_apply(editor *editor, scree_terrain *terrain, const command *command);

#endif
