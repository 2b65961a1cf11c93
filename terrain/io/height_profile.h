/* height_profile.h: makes a side view from one row of a top-down height map. */
#ifndef SCREE_HEIGHT_PROFILE_H
#define SCREE_HEIGHT_PROFILE_H

#include "terrain/io/image.h"
#include "terrain/terrain.h"

/* The terrain is as wide as the image. The row's lowest and highest points are stretched to span an
 * eighth of that width, within limits, with ground below and sky above. The caller destroys the
 * terrain, even on failure. */
scree_status height_profile_create(const image *source, int row, double texel_size,
                                   scree_terrain **made);

#endif
