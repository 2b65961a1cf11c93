/* history.h: byte-exact undo and redo of a terrain's edits.
 *
 * A step holds the chunks and the layout as they were before it. Undoing swaps them with the
 * present ones, which turns the step into its own redo.
 *
 * What flows after an edit belongs to that edit's step. It is also noted in the step that a redo
 * would bring back, so that the redo finds everything as it was when that step was undone. */
#ifndef SCREE_HISTORY_H
#define SCREE_HISTORY_H

#include "terrain/terrain.h"

#define HISTORY_DEFAULT_BUDGET ((size_t)256 << 20)

enum { HISTORY_MOST_TERRAINS = 2 };

typedef struct history history;

/* Borrows the terrain and records every edit of it from now on. When the steps outgrow the budget,
 * the oldest are dropped, but the newest is always kept. Returns NULL when out of memory. */
history *history_create(scree_terrain *terrain, size_t budget_bytes);
void history_destroy(history *history);

/* Borrows another terrain, whose edits go into the same steps and are undone with them. */
void history_add_terrain(history *history, scree_terrain *terrain);

/* Closes the open step, which holds the edits since the last commit. Returns false if there were
 * none. */
bool history_commit(history *history);

/* Both commit the open step first, and return false if there is nothing to undo or redo. */
bool history_undo(history *history);
bool history_redo(history *history);

typedef scree_status history_edit(void *context, scree_terrain *terrain);

/* Adds an edit to an earlier step, as though it had been made then. `depth` is what `history_depth`
 * returned just after that step, which must not have been undone. One more than the present depth
 * means the open step.
 *
 * The edit is first rehearsed, with its writes ignored, to learn its area. It is made again after
 * each later step that changed that area. So repeating it must do no harm, it must always write the
 * same area, and it must depend on no texel outside that. */
scree_status history_amend(history *history, int depth, history_edit *edit, void *context);

/* Does the same to any of the history's terrains, and not only to the first. */
scree_status history_amend_terrain(history *history, scree_terrain *terrain, int depth,
                                   history_edit *edit, void *context);

/* Returns how many steps have been made and not undone. Steps that were dropped to keep the budget
 * still count. */
int history_depth(const history *history);

size_t history_memory_bytes(const history *history);

/* Returns how many times a step has been moved in memory to close the gap that dropped steps
 * left. */
size_t history_steps_moved(const history *history);

#endif
