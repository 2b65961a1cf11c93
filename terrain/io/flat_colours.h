/* flat_colours.h: finds the flat colours that an image is made of, and says what each looks
 * like. */
#ifndef SCREE_FLAT_COLOURS_H
#define SCREE_FLAT_COLOURS_H

#include "terrain/io/image.h"

enum { FLAT_MOST_COLOURS = 12 };

typedef struct flat_colour {
    uint8_t rgb[3];
    double share; /* Of the visible pixels. */
} flat_colour;

typedef struct flat_colours {
    flat_colour items[FLAT_MOST_COLOURS]; /* The most common comes first. */
    int count;
    int main_count; /* The first few cover enough to be a material, and not just an edge. */
    bool is_flat;   /* The colours make up nearly all of the image. */
} flat_colours;

/* The image should be a small sample, because its pixels are sorted. */
scree_status flat_colours_find(const image *sample, flat_colours *out);

/* The share of the image that has main colours of one kind, such as `rgb_is_white`. */
double flat_colours_share(const flat_colours *colours, bool (*is_kind)(const uint8_t rgb[3]));

/* The greatest difference in any one channel. */
int rgb_distance(const uint8_t a[3], const uint8_t b[3]);

bool rgb_is_white(const uint8_t rgb[3]);
bool rgb_is_black(const uint8_t rgb[3]);
bool rgb_is_pale(const uint8_t rgb[3]);
bool rgb_is_sky_blue(const uint8_t rgb[3]);

#endif
