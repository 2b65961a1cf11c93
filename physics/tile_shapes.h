/* tile_shapes.h: the Chipmunk shapes along one tile's contour.
 *
 * Those of a dropped tile are kept for the next, so that driving on allocates nothing. */
#ifndef SCREE_TILE_SHAPES_H
#define SCREE_TILE_SHAPES_H

#include "physics/contour.h"

#include <scree/collider.h>

/* Chipmunk drops a contact at a segment's end if its normal leans towards the next segment, which
 * is what keeps joints smooth. But both segments drop that of a sharp corner that lands on their
 * joint, and it falls through. So under each joint lies a pin, too deep for anything sliding to
 * touch. */
typedef struct segment_shapes {
    cpShape *segment, *pin;
} segment_shapes;

/* Zero-initialise. */
typedef struct tile_shapes {
    segment_shapes *items;
    int count; /* Those in the space. */
    int made;  /* All of them; the rest wait to be used again. */
} tile_shapes;

typedef struct shape_pool {
    scree_collider_def def;
    ARRAY(tile_shapes) spares;
} shape_pool;

/* Whether they are these segments already. Chunks are larger than tiles, so most stamped tiles are;
 * keeping their shapes keeps the solver's warm start. */
bool tile_shapes_match(const tile_shapes *set, const contour_list *traced);

/* Changes nothing when out of memory. */
scree_status tile_shapes_replace(shape_pool *pool, tile_shapes *set, const contour_list *traced);

/* Takes them out of the space. */
void tile_shapes_drop(shape_pool *pool, tile_shapes *set);
void shape_pool_release(shape_pool *pool);

#endif
