/* orientation.h: turns a photograph upright.
 *
 * A camera stores the pixels as its sensor lay, and notes in the file's EXIF data which of eight
 * ways they must be turned or mirrored. */
#ifndef SCREE_ORIENTATION_H
#define SCREE_ORIENTATION_H

#include "base/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ORIENTATION_UPRIGHT = 1 };

/* Reads the orientation, from 1 to 8, from a block of EXIF data. A block that is damaged, or that
 * names none, gives ORIENTATION_UPRIGHT. It fails only when out of memory. */
scree_status orientation_read(const uint8_t *exif, size_t size, int *orientation);

bool orientation_swaps_sides(int orientation);

/* Returns an upright copy of pixels that are `width` by `height` as they are stored, or NULL when
 * out of memory. */
void *orientation_apply(int orientation, const void *pixels, int width, int height,
                        int pixel_bytes);

#endif
