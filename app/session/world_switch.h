/* world_switch.h: replaces the world that is being played, without losing the edits to it.
 *
 * A failure is shown to the player, and the old world stays. */
#ifndef SCREE_WORLD_SWITCH_H
#define SCREE_WORLD_SWITCH_H

#include "app/save/save_manager.h"
#include "app/session/session.h"

/* Returns whether the file is now open. */
bool world_switch_to_file(session *session, save_manager *saves, const char *path);

/* Takes `made`, which `options` made of the image at `path`. Returns whether it is now open. */
bool world_switch_to_image(session *session, save_manager *saves, world *made, const char *path,
                           const import_options *options);

/* Takes `made`. */
void world_switch_to_generated(session *session, save_manager *saves, world *made);

/* Returns whether the level is now open. */
bool world_switch_to_level(session *session, save_manager *saves, const built_in_level *level);

/* Opens the world that the game starts in, and offers any edits to it. Returns whether it is
 * open. */
bool world_switch_to_sandbox(session *session, save_manager *saves);

void world_switch_to_blank(session *session, save_manager *saves, int width, int height);

/* Restores the autosave that is on offer, if there is one. */
void world_switch_to_autosave(session *session, save_manager *saves);

#endif
