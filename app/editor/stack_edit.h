/* stack_edit.h: changes the stack of materials or of decorations, in a game and in its draft. */
#ifndef SCREE_STACK_EDIT_H
#define SCREE_STACK_EDIT_H

#include "app/game/game_state.h"

/* An edit works on a copy of the layout, which replaces the terrain's only if all went well. */
typedef struct stack_edit {
    game *game;
    layer_kind kind;
    layout copy;
    layer_stack *stack; /* This points into the copy. */
    int selected;
} stack_edit;

void stack_edit_begin(game *game, layer_kind kind, stack_edit *edit);

/* One of these two ends an edit. The first keeps it if `status` is a success. */
scree_status stack_edit_finish(stack_edit *edit, scree_status status);
scree_status stack_edit_abandon(stack_edit *edit, scree_status failure);

/* Adds a preset or a picture on top, and selects it. */
scree_status stack_edit_add(stack_edit *edit, const char *name);

/* Gives a layer a new mask of another detail, resampled from its old one. */
scree_status stack_edit_set_detail(const scree_terrain *terrain, layer *chosen, int detail);

/* Finds the loose material that has a preset's name. If there is none, the preset is added on top,
 * as part of the open undo step, and the selection stays as it was. */
scree_status layer_find_or_add_loose(game *game, const char *name, int *index);

#endif
