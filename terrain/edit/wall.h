/* wall.h: what becomes of the back wall when ground is dug away.
 *
 * The wall takes the density that the ground had, so its outline is the old ground's. */
#ifndef SCREE_WALL_H
#define SCREE_WALL_H

#include "terrain/edit/patch.h"

/* Copies the density that an edit within `reach` may change. Free `texels` when done. */
scree_status wall_remember(const scree_terrain *terrain, box reach, patch *before);

/* Call after the edit. What it removed keeps a wall only under a roof: where ground lies above,
 * with nothing but wall between. What it added is not scorched. */
scree_status wall_follow_edit(scree_terrain *terrain, const patch *before);

/* Call after a roof in `area` has fallen. */
scree_status wall_remove_unroofed(scree_terrain *terrain, rect area);

/* The editor's brush: adds or removes a disc of wall. */
scree_status wall_paint(scree_terrain *terrain, vec centre, double radius, bool erase);

#endif
