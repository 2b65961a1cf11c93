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
    uint64_t needed_in; /* The same, counted in updates. */
    double kept_until;  /* Until this time it stays even if it is edited, as it was asked for. */
    tile_shapes shapes;
} collider_tile;

/* The space is in the terrain's host units. With `with_materials`, each shape has the friction of
 * its material. Without, the caller looks that up at each contact, and painting retraces
 * nothing. */
scree_status collider_create(const scree_collider_def *def, bool with_materials,
                             scree_collider **made);

/* Removing a shape runs the space's separate and post-step callbacks. If one of those calls this,
 * the collider leaves its terrain alone from then on, and is freed as the outer call returns. */
void collider_destroy(scree_collider *collider);

/* Whether one of the collider's own calls is running, which must not be entered again. */
bool collider_is_busy(const scree_collider *collider);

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
