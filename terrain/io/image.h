/* image.h: decodes PNG, JPEG, GIF, WebP, BMP and TGA from memory, after checking them for damage.
 *
 * A photograph is turned upright as its EXIF data says. An animation gives its first frame. */
#ifndef SCREE_IMAGE_H
#define SCREE_IMAGE_H

#include "base/geometry.h"
#include "base/picture.h"
#include "terrain/io/image_check.h"

#include <stdlib.h>

#define IMAGE_FILE_LIMIT ((size_t)1 << 30)

enum {
    IMAGE_CLEAR_ALPHA = 16, /* A pixel with less alpha than this counts as transparent. */
    IMAGE_NOISE = 16,       /* How far a channel of a flat colour strays in a noisy image. */
};

/* The pixels, top row first, with no gamma applied. */
typedef struct image {
    int width, height;
    int channels; /* 1 grey, 2 grey and alpha, 3 RGB, 4 RGBA. */
    bool deep;    /* Samples are uint16_t rather than uint8_t. */
    bool noisy;   /* Its colours have been through lossy compression. */
    void *samples;
    /* The text that marks an exported density map, or an empty string. */
    char mark[32];
} image;

/* `keep_depth` keeps 16-bit samples; otherwise they are cut to 8. Free `samples` when done. */
scree_status image_decode(const uint8_t *data, size_t size, bool keep_depth, image *out);

/* Decodes to 8-bit RGBA. An image with a side over `max_side` is refused. Free `rgba` when done. */
scree_status image_decode_picture(const uint8_t *data, size_t size, int max_side, picture *out);

/* The same, but it ignores the EXIF orientation. This is for the pictures of a world's layers. */
scree_status image_decode_unturned(const uint8_t *data, size_t size, int max_side, picture *out);

static inline size_t image_pixel_count(const image *source) {
    return (size_t)source->width * (size_t)source->height;
}

static inline size_t image_index(const image *source, int x, int y) {
    return (size_t)y * (size_t)source->width + (size_t)x;
}

/* The functions below read 8-bit images only. Channels 0 to 2 are red, green and blue, even in a
 * grey image. */

static inline uint8_t image_channel(const image *source, size_t pixel, int channel) {
    const uint8_t *samples = (const uint8_t *)source->samples + pixel * (size_t)source->channels;
    return samples[source->channels < 3 ? 0 : channel];
}

static inline void image_rgb(const image *source, size_t pixel, uint8_t rgb[3]) {
    for (int i = 0; i < 3; i++) {
        rgb[i] = image_channel(source, pixel, i);
    }
}

static inline uint8_t image_alpha(const image *source, size_t pixel) {
    return source->channels % 2
               ? 255
               : ((const uint8_t *)source->samples)[(pixel + 1) * (size_t)source->channels - 1];
}

/* Rec. 601 luma, which leaves a grey exactly as it is. */
static inline int image_brightness(const image *source, size_t pixel) {
    return (77 * image_channel(source, pixel, 0) + 150 * image_channel(source, pixel, 1) +
            29 * image_channel(source, pixel, 2) + 128) >>
           8;
}

/* How far a pixel is from a colour, as the greatest difference in any one channel. */
static inline int image_distance(const image *source, size_t pixel, const uint8_t rgb[3]) {
    int greatest = 0;
    for (int i = 0; i < 3; i++) {
        greatest = max_int(greatest, abs(image_channel(source, pixel, i) - rgb[i]));
    }
    return greatest;
}

#endif
