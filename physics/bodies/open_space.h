/* open_space.h: finds a map's main open space, which is its largest connected body of air.
 *
 * The map is cut into square cells, and one is open if it holds no ground. So a crack that is
 * narrower than a cell does not join a pocket to the sky. */
#ifndef SCREE_OPEN_SPACE_H
#define SCREE_OPEN_SPACE_H

#include "terrain/terrain.h"

typedef enum open_cell { CELL_CLOSED, CELL_UNSEEN, CELL_POCKET, CELL_MAIN } open_cell;

typedef struct open_space {
    int cell_texels; /* The length of a cell's side. */
    int columns, rows;
    uint8_t *cells; /* One `open_cell` for each, bottom row first. None is left unseen. */
} open_space;

/* Returns false when out of memory. Free `cells` when done, even then. */
bool open_space_find(const scree_terrain *terrain, double least_cell_units, open_space *out);

/* Counts every pocket that touches the map's frame as part of the main space. Returns false when
 * out of memory. */
bool open_space_join_frame(const open_space *space);

/* The cell that holds a texel. The part cells at the top and the right of the map are closed. */
static inline open_cell open_space_at(const open_space *space, int x, int y) {
    const int column = x / space->cell_texels;
    const int row = y / space->cell_texels;
    return column < space->columns && row < space->rows
               ? (open_cell)space->cells[row * space->columns + column]
               : CELL_CLOSED;
}

#endif
