/* sculpt.h: the editor's brushes for the density. Each call is one dab; repeating it goes further.
 */
#ifndef SCREE_SCULPT_H
#define SCREE_SCULPT_H

#include "terrain/edit/brush.h"
#include "terrain/edit/patch.h"

/* Digs or fills towards a disc. */
scree_status sculpt_disc(scree_terrain *terrain, const dab *touch, brush_mode mode);

/* These two move the floor that is near the dab's centre, and carry what is near it along. */
scree_status sculpt_lift(scree_terrain *terrain, const dab *touch, double direction);
scree_status sculpt_flatten(scree_terrain *terrain, const dab *touch, double height);

/* These two work on walls and ceilings as well. */
scree_status sculpt_smooth(scree_terrain *terrain, const dab *touch);
scree_status sculpt_roughen(scree_terrain *terrain, const dab *touch, uint64_t seed);

/* A straight floor from the dab's centre to `end`: filled below and cleared above, by the radius.
 */
scree_status sculpt_ramp(scree_terrain *terrain, const dab *touch, vec end);

#endif
