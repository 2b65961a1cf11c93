/* medial.h: traces the medial axis of the air, which is the Voronoi graph of its border.
 *
 * A texel that is equally near to two far-apart points of the border is an anchor, and is always
 * kept. The other texels are peeled away, those with the least clearance first, unless removing one
 * would change what is connected (Pudney's distance-ordered thinning). */
#ifndef SCREE_MEDIAL_H
#define SCREE_MEDIAL_H

#include "terrain/analysis/clearance.h"
#include "terrain/analysis/graph.h"

/* Adds a node for each texel of the axis, in world units. Each edge is listed in one direction
 * only. */
scree_status medial_trace(const clearance *map, graph *out);

#endif
