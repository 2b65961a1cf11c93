/* stroke.h: turns a mouse drag into dabs of the brush.
 *
 * Dabs fall at even distances along the pointer's path, so the same path gives the same dabs
 * however often the pointer is sampled. */
#ifndef SCREE_STROKE_H
#define SCREE_STROKE_H

#include "terrain/edit/brush.h"

typedef struct stroke {
    bool active;
    brush_mode mode;
    vec at;           /* How far along the path it has got. */
    double until_dab; /* The distance left to go before the next dab. */
    double spacing;
    double radius, full_radius;
} stroke;

/* Returns the radius of a stroke in play, which is wide enough for the buggy to drive through and
 * for the texels to show. */
double stroke_full_radius(const scree_terrain *terrain);

/* Returns the radius of the disc of scree or water that a click pours. */
double stroke_pour_radius(const scree_terrain *terrain);

/* A stroke that starts in the air digs, and one that starts in the ground fills. */
void stroke_begin(stroke *stroke, const scree_terrain *terrain, vec point);

/* Begins a stroke whose dabs have no radius, and only mark places along the path. */
void stroke_begin_path(stroke *stroke, vec point, double spacing);

/* Goes towards `pointer` as far as the next dab, or returns false on getting there first. */
bool stroke_advance(stroke *stroke, vec pointer, capsule *dab);

#endif
