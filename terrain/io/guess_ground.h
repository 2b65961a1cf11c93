/* guess_ground.h: the `auto` rule, which guesses what an image's maker meant to be ground. */
#ifndef SCREE_GUESS_GROUND_H
#define SCREE_GUESS_GROUND_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* Chooses a rule for an 8-bit image. It marks the image `noisy` if its air turns out not to be one
 * exact colour. */
scree_status guess_ground_rule(image *source, ground_rule *out);

#endif
