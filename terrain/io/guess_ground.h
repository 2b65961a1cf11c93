/* guess_ground.h: the `auto` rule, which guesses what an image's maker meant to be ground.
 *
 * Rules are tried on a small sample of the image, and judged by the shape of the level that they
 * make. */
#ifndef SCREE_GUESS_GROUND_H
#define SCREE_GUESS_GROUND_H

#include "terrain/io/image.h"
#include "terrain/io/reading.h"

/* Sets the rule for an 8-bit image, whether it is sure, and the alternatives. */
scree_status guess_ground_rule(const image *source, image_reading *out);

#endif
