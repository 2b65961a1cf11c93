/* coverage.h: turns an image's pixels into density by one rule. */
#ifndef SCREE_COVERAGE_H
#define SCREE_COVERAGE_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* Gives a byte for each pixel of an 8-bit image, top row first, for the caller to free. It may take
 * the image's own memory for that. The rule is light, dark, opaque or not. */
scree_status coverage_take(image *source, ground_rule rule, uint8_t **texels);

#endif
