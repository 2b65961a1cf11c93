/* scatter.h: where a decoration's sprites stand.
 *
 * Nothing is stored. Each of a row of fixed, jittered vertical lines may carry a sprite wherever it
 * crosses a floor, if its hash is under the mask there. So sprites follow the ground and vanish
 * with it, and no edit can disturb those that it does not reach. */
#ifndef SCREE_SCATTER_H
#define SCREE_SCATTER_H

#include "terrain/terrain.h"

typedef struct sprout {
    vec foot, normal;
    uint64_t hash; /* Its own, for variety. */
} sprout;

typedef void sprout_visitor(void *context, const sprout *each);

/* The distance between the lines. */
double scatter_spacing(const layer *decoration);

/* Visits those whose feet are in `area`, on every `thinning`th line only. */
void scatter_visit(const scree_terrain *terrain, const layer *decoration, box area, int thinning,
                   sprout_visitor *visit, void *context);

#endif
