/* bounds.h: bounds how near to the surface the shader can find a pixel in part of a cell. */
#ifndef SCREE_BOUNDS_H
#define SCREE_BOUNDS_H

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>

/* Returns a distance in cells, such that no pixel in `part` of a cell is nearer to the surface. It
 * is positive in the ground, negative in the air, and 0 if the surface may pass through the part.
 *
 * `corner` is the bottom-left one of the 4x4 texels around the cell, and `stride` is the step to
 * the row above. `part` lies within the square from (0, 0) to (1, 1). */
float bounds_clearance(const uint8_t *corner, ptrdiff_t stride, box part);

enum { BOUNDS_ROW_CELLS = 32 };

/* Gives the bounds_clearance of each whole cell in a row, far faster than asking for each. They are
 * in `steps` to a cell, rounded towards 0 and limited to INT8_MAX either way. `corner` is that of
 * the leftmost cell. */
void bounds_row_clearances(const uint8_t *corner, ptrdiff_t stride, int steps,
                           int8_t clearances[BOUNDS_ROW_CELLS]);

#endif
