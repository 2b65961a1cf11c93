/* atlas.h: packs pictures into one mipmapped texture, so that a batch can mix them. */
#ifndef SCREE_ATLAS_H
#define SCREE_ATLAS_H

#include "render/sprites/batch.h"

/* Fills one region for each picture, in order; tall pictures first pack best. The caller deletes
 * the regions' texture. */
scree_status atlas_create(const picture *pictures, int count, region *regions);

/* Reads one mipmap from now on: the one for this many texels to a pixel. A software renderer is
 * slow at choosing for itself. */
void atlas_fix_scale(GLuint texture, double texels_per_pixel);

#endif
