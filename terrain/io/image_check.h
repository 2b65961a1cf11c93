/* image_check.h: finds damage in an image file that stb_image would not report.
 *
 * stb_image checks no PNG checksum, and makes up whatever a truncated BMP, TGA or JPEG lacks. */
#ifndef SCREE_IMAGE_CHECK_H
#define SCREE_IMAGE_CHECK_H

#include "base/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The PNG text chunk that marks an exported density map. Its text is the texel size. */
#define IMAGE_MARK_KEYWORD "Scree texel size"

typedef struct image_facts {
    int64_t width, height;
    bool lossy;
    bool colour_keyed; /* Whether it is a PNG with a tRNS chunk. */
    char mark[32];     /* The text of the export mark, or an empty string. */
} image_facts;

/* Recognises the format from the bytes and checks the file. An image that is larger than a terrain
 * may be is refused. */
scree_status image_check(const uint8_t *data, size_t size, image_facts *facts);

#endif
