/* layer_picture.h: a layer's picture as it appears: tinted, and lit through its normal and
 * specular maps.
 *
 * The sun is fixed and the view has no perspective, so that light is the same wherever the picture
 * is drawn. Working it out once here costs the shader nothing. */
#ifndef SCREE_LAYER_PICTURE_H
#define SCREE_LAYER_PICTURE_H

#include "base/picture.h"
#include "terrain/layers.h"

/* A material fills a square of `side`. A decoration keeps its shape, and only shrinks to fit one.
 * Free `rgba` when done. */
scree_status layer_picture_load(const layer *source, layer_kind kind, int side, picture *out);

#endif
