/* image_palette.h: the main colours of an image, and how a ground rule changes when the player
 * turns one colour from air to ground or back. */
#ifndef SCREE_IMAGE_PALETTE_H
#define SCREE_IMAGE_PALETTE_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"
#include "terrain/terrain.h"

enum { PALETTE_MOST_COLOURS = 64 };

typedef struct palette_colour {
    uint8_t rgb[3];
    double share;       /* The share of the image that has this colour, or nearly this colour. */
    double exact_share; /* The share that has exactly this one. */
} palette_colour;

typedef struct image_palette {
    int count;
    palette_colour colours[PALETTE_MOST_COLOURS]; /* The commonest is first. */
    bool flat; /* The image has only a few colours, so even close ones are told apart. */
    bool has_clear_pixels;
} image_palette;

/* One bit for each colour of a palette. */
typedef uint64_t palette_set;

/* It looks at a sample of the pixels, so it is quick on any image. */
scree_status image_palette_find(const image *source, image_palette *out);

/* Finds the colours that are mostly air in a terrain that has the image's size. */
palette_set image_palette_air(const image_palette *palette, const image *source,
                              const scree_terrain *terrain);

/* Makes a colour air if it was ground, and ground if it was air. `air` holds the colours that are
 * air by the rule as it stands. Returns false, and changes nothing, if no rule can say that. */
bool image_palette_toggle(const image_palette *palette, palette_set air, const uint8_t rgb[3],
                          ground_rule *rule);

#endif
