/* chokes.h: the narrows where regions meet, measured wall to wall in the middle of the corridor. */
#ifndef SCREE_CHOKES_H
#define SCREE_CHOKES_H

#include "terrain/analysis/regions.h"

/* In world units. */
typedef struct choke {
    vec centre, walls[2];
    double radius;
    int regions[2]; /* The lower first. */
} choke;

typedef ARRAY(choke) choke_list;

/* Adds one for each separate stretch of border between two regions. */
scree_status chokes_find(const clearance *map, const regions *parts, choke_list *out);

#endif
