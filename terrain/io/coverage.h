/* coverage.h: turns an image's pixels into density by one rule. */
#ifndef SCREE_COVERAGE_H
#define SCREE_COVERAGE_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* Makes one byte of density for each pixel of an 8-bit image, top row first. The caller frees
 * `texels`. The rule must not be RULE_AUTO or RULE_HEIGHT. */
scree_status coverage_measure(const image *source, const ground_rule *rule, uint8_t **texels);

#endif
