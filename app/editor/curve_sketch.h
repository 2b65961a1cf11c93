/* curve_sketch.h: finds the exact arc that a rough drag of the pointer stands for.
 *
 * The arc joins the drag's ends, and encloses as much area as the drag did, so a shaky hand hardly
 * changes it. One that sets off roughly along a floor leaves that floor without a kink. */
#ifndef SCREE_CURVE_SKETCH_H
#define SCREE_CURVE_SKETCH_H

#include "terrain/edit/arc.h"

typedef struct curve_sketch {
    vec start, end;
    double area; /* What lies between the drag and its chord. It is positive for a left turn. */
    double thickness;
    bool starts_on_floor;
    double floor_angle; /* In radians. */
} curve_sketch;

/* A start that is near a floor moves onto it. */
curve_sketch curve_sketch_begin(const scree_terrain *terrain, vec point, double brush_radius);
void curve_sketch_extend(curve_sketch *sketch, vec point);

/* The sketch's ends must be apart. */
arc_track curve_sketch_track(const curve_sketch *sketch);

#endif
