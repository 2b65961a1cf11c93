/* ground_change.h: the game's digs and blasts, after which loose ground may fall. */
#ifndef SCREE_GROUND_CHANGE_H
#define SCREE_GROUND_CHANGE_H

#include "terrain/edit/brush.h"
#include "terrain/edit/wall.h"

/* Called once an edit has changed the terrain, to lift out the ground that it cut loose. `before`
 * is the old density, for loose_visit. */
typedef scree_status ground_aftermath(void *context, const patch *before);

/* Digs or fills a capsule. `aftermath` may be NULL. */
scree_status ground_change_brush(scree_terrain *terrain, brush_mode mode, capsule shape,
                                 ground_aftermath *aftermath, void *context);

/* Makes a crater. `aftermath` may be NULL. */
scree_status ground_change_crater(scree_terrain *terrain, brush_mode mode, vec centre,
                                  double radius, ground_aftermath *aftermath, void *context);

#endif
