/* resize.h: copies a terrain into a larger or a smaller map, without scaling it. */
#ifndef SCREE_RESIZE_H
#define SCREE_RESIZE_H

#include "terrain/terrain.h"

/* `kept` is the new map, in the texels of the old. Where it reaches past the old map, the ground,
 * the wall and the layers carry on as they are at the edge. Flags, lamps, props, signs and a spawn
 * that fall outside it are left out. A size over the limits is refused before any work is done. */
scree_status terrain_resized(const scree_terrain *source, rect kept, scree_terrain **made);

/* Refuses a size that is over the limits, for the map or for a finer mask or artwork. */
scree_status terrain_check_resize(const scree_terrain *source, int width, int height);

#endif
