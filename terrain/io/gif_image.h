/* gif_image.h: reads a GIF, or the first frame of an animated one, with giflib. */
#ifndef SCREE_GIF_IMAGE_H
#define SCREE_GIF_IMAGE_H

#include "base/picture.h"
#include "terrain/io/image_facts.h"

/* Checks that the file is whole, and finds its size. */
scree_status gif_image_check(const uint8_t *data, size_t size, image_facts *facts);

/* Draws a checked file's first frame on a clear picture of the size that the check found. */
scree_status gif_image_draw(const uint8_t *data, size_t size, const picture *canvas);

#endif
