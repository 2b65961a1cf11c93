/* image_check.h: recognises an image file, and finds damage that its decoder would not report.
 *
 * stb_image checks no PNG checksum, and makes up whatever a truncated BMP, TGA or JPEG lacks. */
#ifndef SCREE_IMAGE_CHECK_H
#define SCREE_IMAGE_CHECK_H

#include "terrain/io/image_facts.h"

/* The PNG text chunk that marks an exported density map. Its text is the texel size. */
#define IMAGE_MARK_KEYWORD "Scree texel size"

/* Recognises the format from the bytes and checks the file. An image that is larger than a terrain
 * may be is refused. */
scree_status image_check(const uint8_t *data, size_t size, image_facts *facts);

#endif
