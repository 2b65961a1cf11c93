/* material_art.h: converts between the image files that a world file keeps for its materials, and
 * the finished pixels that the core draws. */
#ifndef SCREE_MATERIAL_ART_H
#define SCREE_MATERIAL_ART_H

#include "terrain/layers.h"

/* Gives each material its finished pixels. */
scree_status material_art_decode(layer_stack *materials);

/* Gives an image file to each material that has none. */
scree_status material_art_encode(layer_stack *materials);

#endif
