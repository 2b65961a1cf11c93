/* bounds.h: what the shader can find in part of a cell, at worst. */
#ifndef SCREE_BOUNDS_H
#define SCREE_BOUNDS_H

#include "render/page.h"

/* `part` lies within (0, 0) to (1, 1) of the page's cell (x, y). */

/* No pixel there finds the surface nearer than this many cells; positive in the ground, negative in
 * the air, and 0 if the surface may pass through. */
float bounds_clearance(const page_texels *field, int x, int y, box part);

double bounds_least_depth(const page *built, int x, int y, box part);

#endif
