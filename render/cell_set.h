/* cell_set.h: a set of the cells that lie in or just round one page, counted from its corner. */
#ifndef SCREE_CELL_SET_H
#define SCREE_CELL_SET_H

#include "render/page.h"

enum { CELL_SET_MARGIN = 2, CELL_SET_SIDE = PAGE_CELLS + 2 * CELL_SET_MARGIN };

/* A zeroed set is empty. */
typedef struct cell_set {
    rect bounds;
    uint64_t rows[CELL_SET_SIDE];
} cell_set;

/* The cells must lie within the margin. */
void cell_set_add(cell_set *set, rect cells);

bool cell_set_meets(const cell_set *set, rect cells);

#endif
