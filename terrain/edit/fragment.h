/* fragment.h: a piece of ground lifted out of a terrain, and laid back into it elsewhere. */
#ifndef SCREE_FRAGMENT_H
#define SCREE_FRAGMENT_H

#include "terrain/edit/patch.h"

typedef struct fragment {
    scree_terrain *shape; /* Owned: a small terrain of its own, with its scorch and materials. */
    vec origin;           /* Where the corner of that was in the world. */
} fragment;

/* Removes a piece from loose_visit. With no `out` it is only removed. */
scree_status fragment_lift(scree_terrain *terrain, const patch *piece, fragment *out);

/* Adds it to the ground, with its own corner at `where`. Doing so again changes nothing. */
scree_status fragment_lay(const fragment *laid, pose where, scree_terrain *terrain);

/* How much of it would lie in the terrain's ground, from 0 to 1. */
double fragment_buried_share(const fragment *piece, pose where, const scree_terrain *terrain);

#endif
