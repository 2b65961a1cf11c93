/* atlas.h: packs pictures into one mipmapped texture, so that a batch can mix them. */
#ifndef SCREE_ATLAS_H
#define SCREE_ATLAS_H

#include "render/sprites/batch.h"

/* Fills in one region for each picture, in order. The pictures pack best with the tall ones
 * first. The caller deletes the texture that the regions share. It is read at full size until
 * batch_choose_mipmap is called. */
scree_status atlas_create(const picture *pictures, int count, region *regions);

#endif
