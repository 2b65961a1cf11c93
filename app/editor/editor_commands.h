/* editor_commands.h: the editor's commands for its settings and the course. handlers.h declares
 * them all, except for the part of `new` that is here. */
#ifndef SCREE_EDITOR_COMMANDS_H
#define SCREE_EDITOR_COMMANDS_H

#include "terrain/io/world.h"

/* Makes level ground under an empty sky, with the texel size of `like`. */
scree_status editor_commands_blank_world(const world *like, int width, int height, world *out);

#endif
