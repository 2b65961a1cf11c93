/* convex_parts.h: weighs all the ground in a small terrain, and cuts it into convex polygons.
 *
 * Chipmunk's own convex decomposition aborts on a shape with holes. So the terrain's frame is
 * halved again and again, until the convex hull of the ground in each box fits that ground
 * closely. */
#ifndef SCREE_CONVEX_PARTS_H
#define SCREE_CONVEX_PARTS_H

#include "physics/convert.h"
#include "terrain/terrain.h"

/* A part with less area than this, in square texels, is left out. */
#define CONVEX_LEAST_AREA (1.0 / 64)

typedef struct ground_weight {
    double area;
    vec centre;
    double moment_per_mass; /* About the centre. */
} ground_weight;

/* This is told of one polygon, whose corners run anticlockwise. */
typedef scree_status convex_visitor(void *context, const cpVect *corners, int count);

typedef struct convex_def {
    const scree_terrain *shape;
    /* How far a polygon may stick out past the ground that it stands for. */
    double most_bulge_texels;
    double hull_tolerance_texels; /* How far it may fall short. */
    convex_visitor *visit;
    void *context;
} convex_def;

/* `weight` is filled in before the first polygon is visited. */
scree_status convex_parts_visit(const convex_def *def, ground_weight *weight);

#endif
