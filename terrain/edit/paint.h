/* paint.h: the editor's brush for a layer's mask. */
#ifndef SCREE_PAINT_H
#define SCREE_PAINT_H

#include "terrain/edit/figure.h"
#include "terrain/edit/patch.h"

/* Limits on where paint sticks. Slopes are in degrees from level, so 90 is a wall and 180 a
 * ceiling. Heights are in world units. */
typedef struct paint_limits {
    double least_slope, most_slope;
    double least_height, most_height;
} paint_limits;

#define PAINT_UNLIMITED ((paint_limits){0, 180, -INFINITY, INFINITY})

/* Raises the mask to at least the dab's weight or, when erasing, lowers it to at most one minus the
 * weight. Repeating a dab changes nothing. */
scree_status paint_mask(scree_terrain *terrain, const layer *painted, const dab *touch,
                        const paint_limits *limits, bool erase);

/* Adds a figure to a mask or to the back wall, or takes it away. */
scree_status paint_figure(scree_terrain *terrain, grid *target, const figure *shape, bool erase);

#endif
