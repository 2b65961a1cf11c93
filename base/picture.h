/* picture.h: an RGBA image in memory, and a colour. */
#ifndef SCREE_PICTURE_H
#define SCREE_PICTURE_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

/* The rows are stored top first, and alpha is not premultiplied. If there is no picture, `rgba` is
 * NULL. */
typedef struct picture {
    int width, height;
    uint8_t *rgba;
} picture;

/* Each part is from 0 to 1, and alpha is not premultiplied. */
typedef struct colour {
    float r, g, b, a;
} colour;

static inline uint8_t *picture_at(const picture *image, int x, int y) {
    return image->rgba + ((size_t)y * (size_t)image->width + (size_t)x) * 4;
}

/* Makes a colour from a number written as 0xRRGGBB. */
static inline colour colour_hex(uint32_t rgb, float alpha) {
    return (colour){(float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255,
                    (float)(rgb & 255) / 255, alpha};
}

/* Makes an opaque colour from a red, a green and a blue byte. */
static inline colour colour_of_bytes(const uint8_t rgb[3]) {
    return (colour){(float)rgb[0] / 255, (float)rgb[1] / 255, (float)rgb[2] / 255, 1};
}

static inline colour colour_mix(colour a, colour b, float t) {
    return (colour){a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t,
                    a.a + (b.a - a.a) * t};
}

static inline colour colour_fade(colour base, double opacity) {
    base.a *= (float)opacity;
    return base;
}

static inline uint32_t colour_to_hex(colour tint) {
    return (uint32_t)lroundf(tint.r * 255) << 16 | (uint32_t)lroundf(tint.g * 255) << 8 |
           (uint32_t)lroundf(tint.b * 255);
}

#endif
