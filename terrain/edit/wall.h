/* wall.h: what becomes of the back wall when ground is dug away.
 *
 * The wall takes the density that the ground had, so it has the outline of the old ground. */
#ifndef SCREE_WALL_H
#define SCREE_WALL_H

#include "terrain/edit/patch.h"

/* Copies the density that an edit within `reach` may change. Free `texels` when done. */
scree_status wall_remember(const scree_terrain *terrain, box reach, patch *before);

/* Call this after the edit. Ground that was removed leaves a wall only if it is under a roof, which
 * means that there is ground above it with nothing but wall in between. Ground that was added is
 * made to look new. */
scree_status wall_follow_edit(scree_terrain *terrain, const patch *before);

/* Removes the wall in `area` that no longer has ground above it. Call this after a roof has
 * fallen. */
scree_status wall_remove_unroofed(scree_terrain *terrain, rect area);

/* The editor's brush: adds or removes a disc of wall. */
scree_status wall_paint(scree_terrain *terrain, vec centre, double radius, bool erase);

#endif
