/* image.h: decodes PNG, JPEG, BMP and TGA from memory, after checking them for damage. */
#ifndef SCREE_IMAGE_H
#define SCREE_IMAGE_H

#include "terrain/io/image_check.h"
#include "terrain/picture.h"

#include <stdbool.h>

#define IMAGE_FILE_LIMIT ((size_t)1 << 30)

/* As the file stored it, top row first, with no gamma applied. */
typedef struct image {
    int width, height;
    int channels; /* 1 grey, 2 grey and alpha, 3 RGB, 4 RGBA. */
    bool deep;    /* Samples are uint16_t rather than uint8_t. */
    void *samples;
    char mark[32];
} image;

/* `keep_depth` keeps 16-bit samples; otherwise they are cut to 8. Free `samples` when done. */
scree_status image_decode(const uint8_t *data, size_t size, bool keep_depth, image *out);

/* Always 8-bit RGBA, refused if over `max_side`. Free `rgba` when done. */
scree_status image_decode_picture(const uint8_t *data, size_t size, int max_side, picture *out);

#endif
