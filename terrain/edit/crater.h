/* crater.h: what a blast does to the grids.
 *
 * The density takes a minimum, and the wall and the scorch a maximum. So repeating a blast changes
 * nothing, blasts can come in any order, and no list of holes is kept. */
#ifndef SCREE_CRATER_H
#define SCREE_CRATER_H

#include "terrain/edit/brush.h"

/* `mode` is one of the two that dig. */
scree_status crater_make(scree_terrain *terrain, brush_mode mode, vec centre, double radius);

#endif
