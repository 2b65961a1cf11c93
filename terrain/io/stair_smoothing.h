/* stair_smoothing.h: takes the staircases out of an image that has only ground and air.
 *
 * As in morphological anti-aliasing (Reshetov, 2009), a straight run of boundary that ends in a
 * one-texel step is redrawn as a slope through the step's middle. Unlike a blur, that leaves
 * corners, level floors and thin walls alone, and never takes a texel across the threshold. */
#ifndef SCREE_STAIR_SMOOTHING_H
#define SCREE_STAIR_SMOOTHING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether the texels have exactly two values, and those are at least 128 apart. */
bool stair_smoothing_applies(const uint8_t *texels, size_t count);

void stair_smoothing_run(uint8_t *texels, int width, int height);

#endif
