/* regions.h: parts the air into regions by flooding its clearance from the top down. */
#ifndef SCREE_REGIONS_H
#define SCREE_REGIONS_H

#include "base/array.h"
#include "terrain/analysis/clearance.h"

enum { REGION_MOST_ATTRIBUTES = 8, NO_REGION = -1 };

/* In world units. */
typedef struct air_region {
    vec centre; /* Of the largest disc that it holds. */
    double radius;
    double height;                        /* Of its centre; from above, of the land there. */
    double lowest_neighbour, widest_exit; /* Its own height, and 0, if it is sealed. */
    double attributes[REGION_MOST_ATTRIBUTES];
} air_region;

typedef struct regions {
    ARRAY(air_region) list; /* Largest first. */
    int32_t *labels;        /* Indexed as the clearance is. */
} regions;

/* Fills in the centres and radii. Free the list and the labels even on failure. */
scree_status regions_find(const clearance *map, regions *out);

#endif
