/* polygons.h: the outline of a whole map, as closed polygons with holes.
 *
 * The tiles' contours are joined into rings, and ground that reaches the map's frame is closed
 * along it. The ground is on the left of every ring, so outer rings run anticlockwise and holes
 * clockwise. An island in a hole is a polygon of its own. */
#ifndef SCREE_POLYGONS_H
#define SCREE_POLYGONS_H

#include "base/array.h"
#include "terrain/terrain.h"

enum { POLYGONS_MOST_POINTS = 1 << 24 };

typedef struct polygon_ring {
    int first, count; /* Its points. The first is not repeated at the end. */
    bool is_hole;
    /* An outer ring's first hole, or a hole's next one, as an index of a ring. -1 ends the list. */
    int next_hole;
} polygon_ring;

typedef struct polygons {
    ARRAY(vec) points; /* In texels, with y running up. */
    ARRAY(polygon_ring) rings;
} polygons;

/* The terrain's edges must repeat. An outline of over POLYGONS_MOST_POINTS points is refused.
 * Release `out` even on failure. */
scree_status polygons_trace(const scree_terrain *terrain, polygons *out);

void polygons_release(polygons *released);

#endif
