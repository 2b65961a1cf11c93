/* layer_edits.h: the `layer` and `decoration` commands. */
#ifndef SCREE_LAYER_EDITS_H
#define SCREE_LAYER_EDITS_H

#include "app/game/command.h"
#include "app/game/editor.h"

static inline bool layer_edits_take(verb verb) {
    return verb >= VERB_LAYER_ADD && verb <= VERB_DECORATION_SWAY;
}

/* A command that fails changes nothing. */
scree_status layer_edits_apply(editor *editor, scree_terrain *terrain, const command *order);

#endif
