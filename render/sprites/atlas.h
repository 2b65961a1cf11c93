/* atlas.h: packs pictures into one mipmapped texture, so that a batch can mix them. */
#ifndef SCREE_ATLAS_H
#define SCREE_ATLAS_H

#include "render/sprites/batch.h"

/* Fills in one region for each picture. The caller deletes the texture that the regions share. It
 * is read at full size until batch_choose_mipmap is called. */
scree_status atlas_create(const picture *pictures, int count, region *regions);

/* These do the same in two halves. The first needs no OpenGL, so any thread may call it. The second
 * frees the sheet's pixels. */
scree_status atlas_pack(const picture *pictures, int count, region *regions, picture *sheet);
void atlas_upload(picture *sheet, int count, region *regions);

#endif
