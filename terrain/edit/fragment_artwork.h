/* fragment_artwork.h: the part of the artwork that a piece of ground carries with it. */
#ifndef SCREE_FRAGMENT_ARTWORK_H
#define SCREE_FRAGMENT_ARTWORK_H

#include "terrain/terrain.h"

/* Gives `shape` a copy of the artwork on the texels of `area`, if the terrain has any. */
scree_status fragment_artwork_copy(const scree_terrain *terrain, rect area, scree_terrain *shape);

/* Says whether a piece that is being laid takes over a point of the world. */
typedef bool fragment_cover(const void *context, vec point);

/* Paints the artwork of `shape`, whose corner is at `where`, onto that of the terrain within
 * `area`. Call it before the piece's density is laid. */
scree_status fragment_artwork_lay(const scree_terrain *shape, pose where, box area,
                                  fragment_cover *covers, const void *context,
                                  scree_terrain *terrain);

#endif
