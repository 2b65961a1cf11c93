/* layer_picture.h: decodes a layer's image files, resizes them and bakes them into one picture. */
#ifndef SCREE_LAYER_PICTURE_H
#define SCREE_LAYER_PICTURE_H

#include "base/picture.h"
#include "terrain/layers.h"

/* A material is resized to a square of `side` pixels. A decoration keeps its shape, and shrinks
 * only if it does not fit in that square. The caller frees `rgba`. */
scree_status layer_picture_load(const layer *source, layer_kind kind, int side, picture *out);

#endif
