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

#endif
