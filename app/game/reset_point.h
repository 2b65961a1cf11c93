/* reset_point.h: the level that a reset comes back to.
 *
 * It is taken when a world is opened, and again when the editor closes on a changed terrain. An
 * undo that goes back past it takes it again, so that a reset does not bring undone work back. */
#ifndef SCREE_RESET_POINT_H
#define SCREE_RESET_POINT_H

#include "physics/bodies/rubble.h"
#include "terrain/history.h"

/* Zero-initialise. Only the functions below use the fields. */
typedef struct reset_point {
    scree_terrain *level;      /* A snapshot, which the reset point owns. */
    int undo_depth;            /* The undo depth at which the snapshot was taken. */
    uint64_t clock_on_editing; /* The terrain's clock when the editor was last turned on. */
} reset_point;

/* A failure leaves the old reset point as it was. */
scree_status reset_point_take(reset_point *point, const scree_terrain *terrain,
                              const history *history);
void reset_point_release(reset_point *point);

void reset_point_note_editor_opened(reset_point *point, const scree_terrain *terrain);

/* These two say whether it must be taken again: as the editor closes, and after an undo or redo. */
bool reset_point_is_behind_editor(const reset_point *point, const scree_terrain *terrain);
bool reset_point_is_undone(const reset_point *point, const history *history);

/* Call as a rock comes to rest. One that was in the air when the reset point was taken belongs to
 * the level, and is laid into it. `changed` tells whether this one was. */
scree_status reset_point_follow_rock(reset_point *point, const rock *landed, bool *changed);

/* Puts the level back, as part of the open undo step. The terrain keeps its present spawn, flags
 * and floor. */
scree_status reset_point_restore(reset_point *point, scree_terrain *terrain);

/* Returns a hash of the level's density, which tells one course's ground from another's. */
uint64_t reset_point_ground_hash(const reset_point *point);

#endif
