/* guess_ground.h: the `auto` rule: what an image's maker most likely meant by ground. */
#ifndef SCREE_GUESS_GROUND_H
#define SCREE_GUESS_GROUND_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* For an 8-bit image. Marks it `noisy` if its air turns out not to be one exact colour. */
scree_status guess_ground_rule(image *source, ground_rule *out);

#endif
