/* editor_commands.h: the game's side of the editor: its commands, its undo steps, and keeping the
 * buggy clear of what it builds. */
#ifndef SCREE_EDITOR_COMMANDS_H
#define SCREE_EDITOR_COMMANDS_H

#include "app/game/game.h"

/* For the editor's own commands, and for `press` and `move` while it is active. */
scree_status editor_commands_apply(game *game, const command *command);

/* Ends any stroke. */
scree_status editor_commands_release(game *game);

/* Undoing what was made in the editor takes it out of what a reset comes back to. */
scree_status editor_commands_after_undo(game *game);

scree_status editor_commands_tick(game *game);

/* Level ground under an empty sky, with the texel size of `like`. */
scree_status editor_commands_blank_world(const world *like, int width, int height, world *out);

#endif
