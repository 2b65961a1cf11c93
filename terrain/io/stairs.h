/* stairs.h: takes the staircases out of an image that has only ground and air.
 *
 * As in morphological anti-aliasing (Reshetov, 2009), a straight run of boundary that ends in a
 * one-texel step is redrawn as a slope through the step's middle. Unlike a blur, that leaves
 * corners, level floors and thin walls alone, and never takes a texel across the threshold. */
#ifndef SCREE_STAIRS_H
#define SCREE_STAIRS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Exactly two values, at least 128 apart. */
bool stairs_is_two_level(const uint8_t *texels, size_t count);

void stairs_smooth(uint8_t *texels, int width, int height);

#endif
