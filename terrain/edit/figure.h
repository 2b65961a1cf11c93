/* figure.h: an area of any outline that an edit applies to, known by the depth of each point. */
#ifndef SCREE_FIGURE_H
#define SCREE_FIGURE_H

#include "base/geometry.h"

/* Everything is in world units. */
typedef struct figure {
    box bounds;     /* The outline lies within this. */
    double deepest; /* The greatest depth of any point. */
    /* How far a point is inside the outline. It is negative outside. */
    double (*depth)(const void *context, vec point);
    /* If this is not NULL, a fill paints these colours. They carry on past the outline. */
    double (*colour)(const void *context, vec point, int component);
    double pixel_size; /* How fine those colours are. */
    const void *context;
} figure;

#endif
