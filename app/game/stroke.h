/* stroke.h: turns a mouse drag into dabs of the brush.
 *
 * The brush trails the pointer in steps of one fixed length, so the same path gives the same dabs
 * however often the pointer is sampled. */
#ifndef SCREE_STROKE_H
#define SCREE_STROKE_H

#include "terrain/brush.h"

typedef struct stroke {
    bool active;
    brush_mode mode;
    vec at;
    double radius, full_radius;
} stroke;

/* Wide enough for the buggy, and for the texels to show it. */
double stroke_full_radius(const scree_terrain *terrain);

/* A stroke that starts in the air digs, and one that starts in the ground fills. */
void stroke_begin(stroke *stroke, const scree_terrain *terrain, vec point);

/* Takes one step towards `pointer`, or returns false if it is less than a step away. */
bool stroke_advance(stroke *stroke, vec pointer, capsule *dab);

#endif
