/* scatter.h: works out where a decoration's sprites stand.
 *
 * Nothing is stored. The map is crossed by fixed vertical lines, unevenly spaced. Wherever a line
 * meets a floor there is a sprite, if the line's hash is less than the mask's value there. Sprites
 * therefore follow the ground and vanish with it, and an edit cannot move those that it does not
 * reach. */
#ifndef SCREE_SCATTER_H
#define SCREE_SCATTER_H

#include "terrain/terrain.h"

/* One sprite's place on the ground. */
typedef struct sprout {
    vec foot, normal;
    uint64_t hash; /* A hash for this sprite, from which to vary how it is drawn. */
} sprout;

typedef void sprout_visitor(void *context, const sprout *each);

/* The mean distance between the vertical lines, in world units. */
double scatter_spacing(const layer *decoration);

/* Visits the sprites whose feet are in `area`. A `thinning` of n uses only every nth line. */
void scatter_visit(const scree_terrain *terrain, const layer *decoration, box area, int thinning,
                   sprout_visitor *visit, void *context);

#endif
