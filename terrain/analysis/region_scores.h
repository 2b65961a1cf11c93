/* region_scores.h: the attributes that each region is scored on.
 *
 * A new attribute is one function and one row of the table in region_scores.c. */
#ifndef SCREE_REGION_SCORES_H
#define SCREE_REGION_SCORES_H

#include "terrain/analysis/regions.h"
#include "terrain/analysis/relief.h"

/* What an attribute may look at besides the region that it scores. */
typedef struct score_inputs {
    const clearance *map;
    const regions *regions;
    const double *settings; /* Indexed by `survey_setting`. */
    const relief *land;     /* NULL when the world is seen from the side. */
} score_inputs;

typedef struct attribute {
    const char *name;
    /* The caller clamps the result to the range from 0 to 1. */
    double (*measure)(const score_inputs *inputs, const air_region *region);
} attribute;

extern const attribute attributes[];
extern const int attribute_count;

#endif
