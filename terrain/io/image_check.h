/* image_check.h: finds the damage in an image file that stb_image would decode without a word.
 *
 * It checks no PNG checksum, and fills in whatever a short BMP, TGA or JPEG lacks. */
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
    bool colour_keyed; /* A PNG with a tRNS chunk. */
    char mark[32];     /* Empty if there is none. */
} image_facts;

/* Tells the format by content, and refuses a size over the terrain's limits. */
scree_status image_check(const uint8_t *data, size_t size, image_facts *facts);

#endif
