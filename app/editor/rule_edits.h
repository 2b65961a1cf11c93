/* rule_edits.h: changes a level's rules, for the commands that set them and for the editor's
 * tools. */
#ifndef SCREE_RULE_EDITS_H
#define SCREE_RULE_EDITS_H

#include "app/game/game_state.h"

#define RULE_EDIT_PICK_RANGE 36.0 /* A click this near to a prop's place or a sign is on it. */

/* Replaces the rules, as part of the open undo step. */
scree_status rule_edit_set(game *game, const rules *wanted);

scree_status rule_edit_add_prop(game *game, level_prop added);
scree_status rule_edit_remove_prop(game *game, int index);

/* Puts up a sign, or rewrites the one that is at the very same point. */
scree_status rule_edit_write_sign(game *game, vec point, const char *text);

/* Each removes the prop that starts at the point, or else adds one. */
scree_status rule_edit_toggle_crate(game *game, vec point);
scree_status rule_edit_toggle_ball(game *game, vec point);

/* Puts up a sign that has yet to be written, unless one is there already. */
scree_status rule_edit_start_sign(game *game, vec point);

#endif
