/* atlas.h: packs pictures into one mipmapped texture, so that a batch can mix them. */
#ifndef SCREE_ATLAS_H
#define SCREE_ATLAS_H

#include "render/sprites/batch.h"

/* Fills in one region for each picture, in order. The pictures pack best with the tall ones
 * first. The caller deletes the texture that the regions share. */
scree_status atlas_create(const picture *pictures, int count, region *regions);

/* Makes the texture use only the mipmap that suits this many texels to a pixel, because a
 * software renderer is slow at choosing one for itself. */
void atlas_fix_scale(GLuint texture, double texels_per_pixel);

#endif
