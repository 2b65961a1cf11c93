/* chokes.h: finds the narrow places where regions meet. Each is measured from wall to wall, in the
 * middle of its corridor. */
#ifndef SCREE_CHOKES_H
#define SCREE_CHOKES_H

#include "terrain/analysis/regions.h"

/* One narrow place. Its positions and radius are in world units. */
typedef struct choke {
    vec centre, walls[2];
    double radius;
    int regions[2]; /* The regions that it joins, the lower index first. */
} choke;

typedef ARRAY(choke) choke_list;

/* Adds one choke for each separate stretch of border between two regions. */
scree_status chokes_find(const clearance *map, const regions *parts, choke_list *out);

#endif
