/* guess_ground.h: the `auto` rule, which guesses what an image's maker meant to be ground. */
#ifndef SCREE_GUESS_GROUND_H
#define SCREE_GUESS_GROUND_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* Chooses a rule for an 8-bit image. */
scree_status guess_ground_rule(const image *source, ground_rule *out);

#endif
