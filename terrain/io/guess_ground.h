/* guess_ground.h: the `auto` rule, which guesses what an image's maker meant to be ground. */
#ifndef SCREE_GUESS_GROUND_H
#define SCREE_GUESS_GROUND_H

#include "terrain/io/image.h"
#include "terrain/io/reading.h"

/* Sets the rule for an 8-bit image, whether it is sure, and the alternatives. */
scree_status guess_ground_rule(const image *source, image_reading *out);

#endif
