/* rule_choice.h: chooses the rule that makes the likeliest level of a picture's colours.
 *
 * Rules are tried on a small sample of the picture, and judged by the shape of the level that they
 * make. The usual rule stands unless another is clearly better. */
#ifndef SCREE_RULE_CHOICE_H
#define SCREE_RULE_CHOICE_H

#include "terrain/io/ground_shape.h"
#include "terrain/io/reading.h"

typedef struct rule_choice {
    /* Only the rule, `sure` and the alternatives are set. The rule is RULE_AUTO if none fits, and a
     * doubtful rule may have no alternative. */
    image_reading reading;
    ground_shape shape; /* The level that the rule makes. */
    bool grey;
    bool is_mask;     /* The picture is made of a few flat colours. */
    int colour_count; /* The number of its main flat colours. */
    uint8_t top_colour[3];
} rule_choice;

/* Looks at one area of an 8-bit image. */
scree_status rule_choice_make(const image *source, rect area, rule_choice *out);

#endif
