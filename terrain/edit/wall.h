/* wall.h: what becomes of the back wall when ground is dug away.
 *
 * The wall takes the density that the ground had, and is then worn away where it would
 * stand against the sky. An edit that lowers no density leaves it alone. Loose ground
 * leaves no wall, because the heap round it will slide away. */
#ifndef SCREE_WALL_H
#define SCREE_WALL_H

#include "terrain/edit/figure.h"
#include "terrain/edit/patch.h"

/* Copies the density that an edit within `reach` may change. Free `texels` when done. */
scree_status wall_remember(const scree_terrain *terrain, box reach, patch *before);

/* Call this after the edit. Ground that was removed leaves a wall where the hole is enclosed, and
 * ground that was added is made to look new. */
scree_status wall_follow_edit(scree_terrain *terrain, const patch *before);

/* Does the same once a piece has been lifted. The back of a building is never worn away, so it is
 * taken down from the piece's underside up to the sky, with any mast that stood on the piece. */
scree_status wall_follow_lift(scree_terrain *terrain, const patch *piece, const patch *before,
                              bool is_building);

typedef scree_status ground_sculptor(void *context, scree_terrain *terrain);

/* Makes any edit of the density that stays within `reach`, and lets the wall follow it. */
scree_status wall_edit_ground(scree_terrain *terrain, box reach, ground_sculptor *sculpt,
                              void *context);

/* The editor's brush: adds or removes a disc of wall, or any other figure. */
scree_status wall_paint(scree_terrain *terrain, vec centre, double radius, bool erase);
scree_status wall_paint_figure(scree_terrain *terrain, const figure *shape, bool erase);

#endif
