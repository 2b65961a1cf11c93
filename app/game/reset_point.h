/* reset_point.h: the level that a reset comes back to.
 *
 * Closing the editor after a change keeps every undo step so far. The level is the world as it was
 * after the last kept step that is done, so it follows both undo and redo through the kept
 * steps. */
#ifndef SCREE_RESET_POINT_H
#define SCREE_RESET_POINT_H

#include "terrain/history.h"

/* Zero-initialise. */
typedef struct reset_point {
    scree_terrain *level; /* A snapshot, which the reset point owns. */
    bool is_of_draft;     /* It was taken of a course's draft, and so holds nothing from play. */
    int undo_depth;       /* The undo depth at which the snapshot was taken. */
    /* The depths of the last kept step, and of the last step made in the editor. Either step may be
     * undone, and waiting for a redo. */
    int kept_depth, edited_depth;
    /* The terrain's clock when the editor opened, or its edits were last kept. */
    uint64_t kept_clock;
} reset_point;

/* A failure leaves the old reset point as it was. */
scree_status reset_point_take(reset_point *point, const scree_terrain *source, bool is_of_draft,
                              int depth);
void reset_point_release(reset_point *point);

/* Call when a new undo step has been committed, at this depth. */
void reset_point_note_step(reset_point *point, int depth, bool in_editor);

/* Keeps the steps up to this depth, and any later ones from the editor that a redo can bring back.
 * The reset point must then be taken again. */
void reset_point_keep_steps(reset_point *point, int depth);

/* Whether it must be taken again, now that an undo or a redo has led to this depth. */
bool reset_point_is_stale(const reset_point *point, int depth);

/* Puts the level back, as part of the open undo step. The terrain keeps its present spawn, flags
 * and floor. */
scree_status reset_point_restore(reset_point *point, scree_terrain *terrain);

#endif
