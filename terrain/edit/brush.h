/* brush.h: adds or removes a capsule of ground, or any other figure.
 *
 * The capsule is written as a ramp of density across its outline, so that the field's contour
 * falls on the outline to a small fraction of a texel. Digging takes the minimum with what is
 * there and filling the maximum: repeating a stroke changes nothing, and neither does the order of
 * two digs. */
#ifndef SCREE_BRUSH_H
#define SCREE_BRUSH_H

#include "terrain/edit/figure.h"
#include "terrain/terrain.h"

/* Half the width of that ramp. A wider one gives a truer outline, but disturbs more of the ground
 * beside it. */
#define BRUSH_RAMP_TEXELS 1.5

typedef enum brush_mode {
    BRUSH_DIG,
    BRUSH_FILL,
    BRUSH_DIG_SOFT, /* Digs everything except bedrock. */
} brush_mode;

/* Every point within `radius` of the line from `from` to `to`, in world units. */
typedef struct capsule {
    vec from, to;
    double radius;
} capsule;

scree_status brush_capsule(scree_terrain *terrain, brush_mode mode, capsule shape);
scree_status brush_figure(scree_terrain *terrain, brush_mode mode, const figure *shape);

/* The density to give a texel whose centre is `depth_texels` inside an outline. The depth is
 * negative outside it. */
uint8_t brush_density(double depth_texels);

#endif
