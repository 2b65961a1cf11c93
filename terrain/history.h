/* history.h: byte-exact undo and redo of a terrain's edits.
 *
 * A step holds the chunks and the layout as they were before it. Undoing swaps them with the
 * present ones, which turns the step into its own redo. */
#ifndef SCREE_HISTORY_H
#define SCREE_HISTORY_H

#include "terrain/terrain.h"

#define HISTORY_DEFAULT_BUDGET ((size_t)256 << 20)

typedef struct history history;

/* Borrows the terrain and records every edit of it from now on. When the steps outgrow the budget
 * the oldest are dropped, though never the newest. Returns NULL when out of memory. */
history *history_create(scree_terrain *terrain, size_t budget_bytes);
void history_destroy(history *history);

/* Makes one step of the edits since the last commit. False if there were none. */
bool history_commit(history *history);

/* Both commit first, and return false if there is no step to take. */
bool history_undo(history *history);
bool history_redo(history *history);

typedef scree_status history_edit(void *context, scree_terrain *terrain);

/* Makes an edit part of the step that brought the depth to `depth`, which is not undone, or of the
 * open step if that is one more than the depth. The edit is made again after each later step, so it
 * must do no harm when repeated. */
scree_status history_amend(history *history, int depth, history_edit *edit, void *context);

/* How many steps have been made and not undone, those that the budget has dropped included. */
int history_depth(const history *history);

size_t history_memory_bytes(const history *history);

#endif
