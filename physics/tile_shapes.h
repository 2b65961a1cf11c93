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
typedef struct collider_piece {
    cpShape *segment, *pin;
} collider_piece;

/* Zero-initialise. */
typedef struct piece_set {
    collider_piece *items;
    int count; /* Those in the space. */
    int made;  /* All of them; the rest wait to be used again. */
} piece_set;

typedef struct piece_store {
    scree_collider_def def;
    ARRAY(piece_set) spares;
} piece_store;

/* Whether they are these segments already. Chunks are larger than tiles, so most stamped tiles are;
 * keeping their shapes keeps the solver's warm start. */
bool pieces_match(const piece_set *set, const contour_list *traced);

/* Changes nothing when out of memory. */
scree_status pieces_replace(piece_store *store, piece_set *set, const contour_list *traced);

/* Takes them out of the space. */
void pieces_drop(piece_store *store, piece_set *set);
void pieces_release_store(piece_store *store);

#endif
