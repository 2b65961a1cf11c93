/* ground_shape.h: measures the level that a rule would make of an image, to judge the rule by. */
#ifndef SCREE_GROUND_SHAPE_H
#define SCREE_GROUND_SHAPE_H

#include "terrain/io/ground_rule.h"
#include "terrain/io/image.h"

/* All but the last are shares, from 0 to 1. */
typedef struct ground_shape {
    double air;
    double top, upper, sides; /* Of the top row, the top quarter and the two edges: what is air. */
    double floor;             /* Of the bottom row: what is ground. */
    double span;              /* The columns that have some ground. */
    double covered;           /* The pixels that are air with ground somewhere above them. */
    double roomy_air;         /* Of the air: what is thick, unlike a line. */
    double roomy_ground;      /* The same, of the ground. */
    double faint_skyline;     /* The columns whose topmost surface hardly shows in the picture. */
    double skyline_contrast;  /* The mean change of colour across the topmost surface. */
} ground_shape;

/* Picks a grid of pixels of an area, its edges included, to make an image that is quick to
 * measure. Free `samples` when done. */
scree_status ground_shape_sample(const image *source, rect area, image *out);

scree_status ground_shape_measure(const image *sample, const ground_rule *rule, ground_shape *out);

/* Whether every texel within `reach` of one is in the image and on its side of the threshold. */
bool ground_shape_is_deep(const image *sample, const uint8_t *texels, int x, int y, int reach);

#endif
