/* regions.h: divides the air into regions.
 *
 * This is a watershed on the clearance. Texels are flooded from the most open to the least, and
 * each peak of clearance starts a region. */
#ifndef SCREE_REGIONS_H
#define SCREE_REGIONS_H

#include "base/array.h"
#include "terrain/analysis/clearance.h"

enum { REGION_MOST_ATTRIBUTES = 8, NO_REGION = -1 };

/* One region. Its positions and lengths are in world units. */
typedef struct air_region {
    vec centre; /* The centre and radius of the largest disc that fits in it. */
    double radius;
    /* The height of its centre or, seen from above, of the land there. */
    double height;
    /* The height of its lowest neighbour, and the radius of its widest exit. A sealed region has
     * its own height and 0. */
    double lowest_neighbour, widest_exit;
    double attributes[REGION_MOST_ATTRIBUTES];
} air_region;

typedef struct regions {
    ARRAY(air_region) list; /* The largest region comes first. */
    /* The region of each texel, or NO_REGION. It is indexed as the clearance is. */
    int32_t *labels;
} regions;

/* Finds the regions, and fills in only their centres and radii. Free `list.items` and `labels` even
 * on failure. */
scree_status regions_find(const clearance *map, regions *out);

#endif
