/* fragment.h: a piece of ground lifted out of a terrain, and laid back into it elsewhere. */
#ifndef SCREE_FRAGMENT_H
#define SCREE_FRAGMENT_H

#include "terrain/edit/patch.h"

typedef struct fragment {
    /* The piece as a small terrain of its own, with its materials, artwork and carried channels.
     * The holder destroys it. */
    scree_terrain *shape;
    vec origin; /* Where the bottom left corner of `shape` lay in the world. */
} fragment;

/* Removes from the terrain a piece that `loose_visit` found, and makes a fragment of it. If `out`
 * is NULL, the piece is only removed. The back wall follows, as it does a dig. */
scree_status fragment_lift(scree_terrain *terrain, const patch *piece, fragment *out);

/* Adds a fragment to the ground, with the corner of its shape at `where`. Doing so again changes
 * nothing. */
scree_status fragment_lay(const fragment *laid, pose where, scree_terrain *terrain);

/* Returns the share of a fragment, from 0 to 1, that would lie inside the terrain's ground at
 * `where`. */
double fragment_buried_share(const fragment *piece, pose where, const scree_terrain *terrain);

#endif
