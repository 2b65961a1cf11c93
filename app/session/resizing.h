/* resizing.h: the `resize` command, and the undo and redo that cross one.
 *
 * A history belongs to one terrain, so the world from before a resize is kept whole, with its own.
 * An undo that finds no more steps goes back to that world. */
#ifndef SCREE_RESIZING_H
#define SCREE_RESIZING_H

#include "app/session/open_world.h"
#include "app/ui/notice.h"

/* Either of these may make `*current` another world, which then owns the one that it was. */
scree_status resizing_resize(open_world **current, const command *command, notice *notice);
scree_status resizing_undo_or_redo(open_world **current, const command *command);

#endif
