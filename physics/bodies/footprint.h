/* footprint.h: where the buggy has room.
 *
 * The terrain's collision shapes are hollow, so only the field can tell that a body is buried. A
 * footprint is the buggy's shape as points to try against it. */
#ifndef SCREE_FOOTPRINT_H
#define SCREE_FOOTPRINT_H

#include "physics/bodies/buggy.h"
#include "terrain/terrain.h"

enum { FOOTPRINT_MAX_POINTS = 640 };

typedef struct footprint {
    vec points[FOOTPRINT_MAX_POINTS]; /* About the chassis centre, along the world's axes. */
    int count;
} footprint;

/* The buggy as it stands now, shrunk by `inset` units. */
void footprint_of_buggy(footprint *out, const scree_terrain *terrain, const buggy *buggy,
                        double inset);

/* A buggy at rest, turned by `angle` radians. */
void footprint_at_rest(footprint *out, const scree_terrain *terrain, const hull *outline,
                       double angle);

/* Whether every point is in the air and inside the map's frame. */
bool footprint_fits(const footprint *shape, const scree_terrain *terrain, vec centre);

/* Finds the spot nearest to `centre` that fits, looking more coarsely the further it looks. */
bool footprint_find_room(const footprint *shape, const scree_terrain *terrain, vec centre,
                         vec *found);

#endif
