/* crater.h: what a blast does to the terrain.
 *
 * A blast only lowers the density to a bound, and only raises the scorch to one. The wall follows
 * the density. Repeating a blast therefore changes nothing, blasts in any order leave the same
 * ground, and no list of holes has to be kept. */
#ifndef SCREE_CRATER_H
#define SCREE_CRATER_H

#include "terrain/edit/brush.h"

/* `mode` must be BRUSH_DIG or BRUSH_DIG_SOFT. */
scree_status crater_make(scree_terrain *terrain, brush_mode mode, vec centre, double radius);
scree_status crater_make_figure(scree_terrain *terrain, brush_mode mode, const figure *shape);

/* How far from its centre a blast scorches, in world units. */
double crater_scorch_reach(double radius, double texel_size);

#endif
