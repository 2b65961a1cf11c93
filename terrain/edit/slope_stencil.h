/* slope_stencil.h: finds the texels of a mask at which the ground's slope is within limits.
 *
 * A point near a surface has that surface's slope. A point deep in the ground or the air takes the
 * slope of the floor above or below it, and has none if that is further off than the dab is wide.
 * All the points between two surfaces share a floor, so the work is done a column at a time. */
#ifndef SCREE_SLOPE_STENCIL_H
#define SCREE_SLOPE_STENCIL_H

#include "terrain/edit/patch.h"

typedef struct slope_stencil {
    /* It covers the dab's box in the mask, and is 1 where paint may stick. The caller frees its
     * texels. */
    patch allowed;
    int64_t samples; /* How often the field was evaluated, which is most of the cost. */
} slope_stencil;

/* The slopes are in degrees from level. */
scree_status slope_stencil_create(const scree_terrain *terrain, const layer *painted,
                                  const dab *touch, double least_slope, double most_slope,
                                  slope_stencil *out);

#endif
