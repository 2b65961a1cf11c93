/* medial.h: the medial axis of the air, which is the Voronoi graph of its border.
 *
 * Texels with two distant points of border as near are anchors. The rest are peeled away, least
 * open first, unless that would change what is connected (Pudney's distance-ordered thinning). */
#ifndef SCREE_MEDIAL_H
#define SCREE_MEDIAL_H

#include "terrain/analysis/clearance.h"
#include "terrain/analysis/graph.h"

/* A node for each texel of the axis, in world units, and each edge once. */
scree_status medial_trace(const clearance *map, graph *out);

#endif
