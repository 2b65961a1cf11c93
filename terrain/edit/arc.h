/* arc.h: lays or cuts ground along part of a circle, for loops, bowls and humps.
 *
 * Each texel takes its exact distance from the circle, so the surface has none of the corners that
 * a chain of capsules would leave. */
#ifndef SCREE_ARC_H
#define SCREE_ARC_H

#include "terrain/edit/brush.h"

typedef struct arc {
    vec centre;
    double radius;
    double from; /* The direction of its start from the centre, in radians. */
    /* How far it goes round, anticlockwise. This is at most a whole turn either way. */
    double turn;
} arc;

/* Every point within `radius` of the line. */
typedef struct arc_band {
    arc line;
    double radius;
} arc_band;

/* A surface to drive on, with `thickness` of ground on one side and as much air on the other. */
typedef struct arc_track {
    arc surface;
    double thickness;
    bool is_hump; /* The ground lies on the inside of the bend. */
} arc_track;

/* Returns the arc from one point to another that turns by `turn` radians, which must not be 0. */
arc arc_between(vec start, vec end, double turn);

/* `share` is 0 at the start and 1 at the end. */
vec arc_point(arc line, double share);

box arc_bounds(arc line);

scree_status arc_brush(scree_terrain *terrain, brush_mode mode, arc_band band);

/* The track's ends are square. A hollow track is also cleared of all the ground that it cups. */
scree_status arc_lay_track(scree_terrain *terrain, arc_track track);

#endif
