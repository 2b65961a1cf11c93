/* reading.h: how an image is read as a level, and what else it might have meant. */
#ifndef SCREE_READING_H
#define SCREE_READING_H

#include "terrain/io/ground_rule.h"

enum { READING_MOST_ALTERNATIVES = 5 };

typedef struct image_reading {
    ground_rule rule; /* It is never RULE_AUTO. */
    bool sure;        /* It is false only if the rule was guessed and another is plausible. */
    /* The other plausible rules, likeliest first. There are some exactly if `sure` is false. */
    int alternative_count;
    ground_rule alternatives[READING_MOST_ALTERNATIVES];
    bool painted; /* The image has colours worth showing, unlike a mask or a line drawing. */
    bool art;     /* The terrain gets artwork, from this image or from another. */
    double texel_size;
    double fit_texel_size; /* The texel size at which the buggy suits the picture. */
} image_reading;

#endif
