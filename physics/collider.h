/* collider.h: keeps Chipmunk segments under every body that is near the ground.
 *
 * The world is cut into tiles. A tile is traced when a body's swept bounds reach it, and again
 * only after an edit has stamped it. Tiles that no body has needed for a while are dropped. */
#ifndef SCREE_COLLIDER_H
#define SCREE_COLLIDER_H

#include "physics/contour.h"
#include "physics/tile_shapes.h"

#include <chipmunk/chipmunk.h>
#include <scree/collider.h>

typedef struct collider_tile {
    int column, row;
    uint64_t traced_at; /* The terrain's clock when the shapes were last known to be right. */
    double needed_at;   /* When a body last needed the tile, in seconds of the collider's time. */
    tile_shapes shapes;
} collider_tile;

scree_status collider_create(const scree_collider_def *def, scree_collider **made);
void collider_destroy(scree_collider *collider);

/* Call before each step of `dt` seconds, never during one. Wakes bodies whose ground changed. */
scree_status collider_update(scree_collider *collider, double dt);

/* Brings the tiles in `area` up to date now, for a query far from any body. */
scree_status collider_require(scree_collider *collider, box area);

cpSpace *collider_space(const scree_collider *collider);

/* Returns the tiles that have been traced. The pointer is valid until the next update. */
const collider_tile *collider_tiles(const scree_collider *collider, int *count);

/* How many tiles have been traced since creation. */
uint64_t collider_trace_count(const scree_collider *collider);

#endif
