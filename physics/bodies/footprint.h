/* footprint.h: finds where the buggy has room.
 *
 * The terrain's collision shapes are only an outline, so they cannot tell that a body is buried.
 * The field can. A footprint is a set of points that cover the buggy, each of which is tested
 * against the field. */
#ifndef SCREE_FOOTPRINT_H
#define SCREE_FOOTPRINT_H

#include "physics/bodies/buggy.h"
#include "terrain/terrain.h"

enum { FOOTPRINT_MAX_POINTS = 640 };

typedef struct footprint {
    vec points[FOOTPRINT_MAX_POINTS]; /* Offsets from the chassis centre, along the world's axes. */
    int count;
} footprint;

/* Makes the footprint of the buggy as it is now, shrunk by `inset` world units. */
void footprint_of_buggy(footprint *out, const scree_terrain *terrain, const buggy *buggy,
                        double inset);

/* Makes the footprint of a buggy at rest, turned by `angle` radians. */
void footprint_at_rest(footprint *out, const scree_terrain *terrain, const hull *outline,
                       double angle);

/* Whether every point is in the air and inside the map's frame. */
bool footprint_fits(const footprint *shape, const scree_terrain *terrain, vec centre);

/* Finds the spot nearest to `centre` where the footprint fits. The search gets coarser with
 * distance. Returns false if it finds none. */
bool footprint_find_room(const footprint *shape, const scree_terrain *terrain, vec centre,
                         vec *found);

#endif
