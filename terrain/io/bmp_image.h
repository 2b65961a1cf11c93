/* bmp_image.h: checks a BMP, and rewrites the kinds that stb_image refuses as kinds that it reads.
 *
 * Those are the run-length coded ones, and true-colour ones that have a palette, a gap or an
 * uncommon header before their pixels. */
#ifndef SCREE_BMP_IMAGE_H
#define SCREE_BMP_IMAGE_H

#include "base/os/file.h"
#include "terrain/io/image_facts.h"

/* Checks that the file is whole, and finds its size and whether it is an IMAGE_UNUSUAL_BMP. */
scree_status bmp_image_check(const uint8_t *data, size_t size, image_facts *facts);

/* Rewrites a checked IMAGE_UNUSUAL_BMP. Free the blob's `data` when done, even on failure. */
scree_status bmp_image_make_plain(const uint8_t *data, size_t size, blob *out);

#endif
