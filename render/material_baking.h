/* material_baking.h: tints a layer's picture, and lights it through its normal and specular maps.
 *
 * The sun is fixed and the view has no perspective, so the light is the same wherever the picture
 * is drawn. Working it out once here leaves the shader nothing to do. */
#ifndef SCREE_MATERIAL_BAKING_H
#define SCREE_MATERIAL_BAKING_H

#include "base/picture.h"

/* Changes the colours of `diffuse` in place, and leaves its alpha alone. Either map may have no
 * pixels; one that has them must be the same size as `diffuse`. */
void material_bake(picture *diffuse, const picture *normals, const picture *specular, colour tint);

#endif
