/* fragment_artwork.h: the part of the artwork that a piece of ground carries with it. */
#ifndef SCREE_FRAGMENT_ARTWORK_H
#define SCREE_FRAGMENT_ARTWORK_H

#include "terrain/edit/patch.h"

/* Gives `shape` a copy of the artwork on the texels of `area`, if the terrain has any. */
scree_status fragment_artwork_copy(const scree_terrain *terrain, rect area, scree_terrain *shape);

typedef struct artwork_laying {
    const scree_terrain *shape;
    pose where;        /* The place of the shape's corner. */
    box area;          /* Nothing outside this is painted. */
    const patch *near; /* It covers `area`, and is 0 in the texels that are far from the piece. */
    /* Says whether the piece takes over a point of the world, which is in the texel at (x, y). */
    bool (*covers)(const void *context, int x, int y, vec point);
    const void *context;
} artwork_laying;

/* Paints a piece's artwork onto that of the terrain. Call it before the density is laid. */
scree_status fragment_artwork_lay(const artwork_laying *job, scree_terrain *terrain);

#endif
