/* sculpt.h: the editor's brushes for the density.
 *
 * Each call makes one dab, and repeating it takes the change further. */
#ifndef SCREE_SCULPT_H
#define SCREE_SCULPT_H

#include "terrain/edit/brush.h"
#include "terrain/edit/patch.h"

/* Moves the ground part of the way towards having a disc dug out or filled in. */
scree_status sculpt_disc(scree_terrain *terrain, const dab *touch, brush_mode mode);

/* These two raise, lower or level the floor near the dab's centre. The ground just above and below
 * the floor moves with it. */
scree_status sculpt_lift(scree_terrain *terrain, const dab *touch, double direction);
scree_status sculpt_flatten(scree_terrain *terrain, const dab *touch, double height);

/* These two work on walls and ceilings as well as on floors. */
scree_status sculpt_smooth(scree_terrain *terrain, const dab *touch);
scree_status sculpt_roughen(scree_terrain *terrain, const dab *touch, uint64_t seed);

/* Makes a straight floor from the dab's centre to `end`. It fills from the line down to the
 * ground, and clears above it as far as the dab's radius. */
scree_status sculpt_ramp(scree_terrain *terrain, const dab *touch, vec end);

#endif
