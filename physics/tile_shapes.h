/* tile_shapes.h: the Chipmunk shapes along one tile's contour.
 *
 * The shapes of a dropped tile go to a pool and are reused for the next tile, so that driving along
 * makes no new ones. */
#ifndef SCREE_TILE_SHAPES_H
#define SCREE_TILE_SHAPES_H

#include "physics/contour.h"

#include <scree/collider.h>

/* The two shapes for one segment of the contour.
 *
 * Chipmunk ignores a contact at a segment's end if its normal leans towards the next segment, which
 * is what keeps joints smooth. But when a sharp corner lands exactly on a joint, both segments
 * ignore it and it falls through. So a small circle, the pin, lies under each joint, too deep for
 * anything that slides past to touch. */
typedef struct segment_shapes {
    cpShape *segment, *pin;
} segment_shapes;

/* The shapes of one tile. A zeroed struct has none. */
typedef struct tile_shapes {
    segment_shapes *items;
    int count; /* How many of the items are in the space. */
    int made;  /* How many exist. Those past `count` are waiting to be reused. */
} tile_shapes;

typedef struct shape_pool {
    scree_collider_def def;
    /* These are copied from the terrain, which a callback may destroy along with the collider. */
    host_units units;
    double radius; /* In world units. */
    ARRAY(tile_shapes) spares;
} shape_pool;

/* Whether the shapes already are these segments, which are in the host's units. Chunks are larger
 * than tiles, so most tiles in a stamped chunk have not changed, and keeping their shapes keeps the
 * solver's cached impulses. */
bool tile_shapes_match(const shape_pool *pool, const tile_shapes *set, const contour_list *traced);

/* Makes the shapes match the traced segments. If memory runs out, the old shapes stay in the
 * space. */
scree_status tile_shapes_replace(shape_pool *pool, tile_shapes *set, const contour_list *traced);

/* Takes the shapes out of the space, and gives them to the pool or frees them. */
void tile_shapes_drop(shape_pool *pool, tile_shapes *set);
void shape_pool_release(shape_pool *pool);

#endif
