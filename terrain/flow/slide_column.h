/* slide_column.h: raises and lowers the loose ground in one column of texels.
 *
 * Amounts are in 255ths of a texel, and are kept exactly. The top of the column is laid again as a
 * ramp of density, like a brush's, so the field's surface moves smoothly between texels. */
#ifndef SCREE_SLIDE_COLUMN_H
#define SCREE_SLIDE_COLUMN_H

#include "terrain/flow/slide_cells.h"

enum { SLIDE_TAIL = 3 }; /* This many texels of air over a surface belong to its ramp. */

/* Takes up to `amount` from the top of the ground that holds (x, y), and returns what it got. */
int slide_column_take(slide_cells *cells, int x, int y, int amount);

/* Lays `amount` on top of the ground that is at or below (x, y). Returns what there was no room
 * for. */
int slide_column_give(slide_cells *cells, int x, int y, int amount, int material);

#endif
