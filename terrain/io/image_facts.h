/* image_facts.h: what is known of an image file before its pixels are decoded, and the helpers that
 * the readers of the formats share to find it out. */
#ifndef SCREE_IMAGE_FACTS_H
#define SCREE_IMAGE_FACTS_H

#include "base/status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum image_format {
    IMAGE_PNG,
    IMAGE_JPEG,
    IMAGE_GIF,
    IMAGE_WEBP,
    IMAGE_BMP,
    IMAGE_UNUSUAL_BMP, /* A BMP that must be rewritten before stb_image can decode it. */
    IMAGE_TGA
} image_format;

typedef struct image_facts {
    image_format format;
    int64_t width, height; /* `image_check` gives the size that the image has once it is upright. */
    bool lossy;
    bool colour_keyed; /* Whether it is a PNG with a tRNS chunk. */
    char mark[32];     /* The text of the export mark, or an empty string. */
    /* Where the first block of EXIF data lies in the file. Its size is 0 if there is none. */
    size_t exif_offset, exif_size;
    int orientation; /* One of EXIF's eight orientations, from 1 to 8. */
} image_facts;

static inline scree_status image_truncated(const char *format) {
    return status_fail(SCREE_BAD_DATA, "the %s is truncated", format);
}

static inline scree_status image_damaged(const char *format, const char *cause) {
    return status_fail(SCREE_BAD_DATA, "the %s is damaged: %s", format, cause);
}

#endif
