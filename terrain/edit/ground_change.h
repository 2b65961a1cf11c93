/* ground_change.h: edits of the density, each with all that it does to the back wall.
 *
 * The steps in wall.h must come in one order: remember the ground, edit it, let the wall follow,
 * lift out what was cut loose, and remove the wall that has lost its roof. These functions keep to
 * that order, so that their callers need not know it. */
#ifndef SCREE_GROUND_CHANGE_H
#define SCREE_GROUND_CHANGE_H

#include "terrain/edit/brush.h"
#include "terrain/edit/wall.h"

/* Called once an edit has changed the terrain, to lift out the ground that it cut loose. `before`
 * is the old density, for loose_visit. `lifted` starts empty, and is to be set to a rectangle of
 * texels that holds everything that was lifted out. */
typedef scree_status ground_aftermath(void *context, const patch *before, rect *lifted);

/* Digs or fills a capsule. `aftermath` may be NULL. */
scree_status ground_change_brush(scree_terrain *terrain, brush_mode mode, capsule shape,
                                 ground_aftermath *aftermath, void *context);

/* Makes a crater, which shapes its own wall and keeps it if a roof falls. `aftermath` may be NULL.
 */
scree_status ground_change_crater(scree_terrain *terrain, brush_mode mode, vec centre,
                                  double radius, ground_aftermath *aftermath, void *context);

typedef scree_status ground_sculptor(void *context, scree_terrain *terrain);

/* Makes any edit of the density that stays within `reach`. Nothing is cut loose. */
scree_status ground_change_sculpt(scree_terrain *terrain, box reach, ground_sculptor *sculpt,
                                  void *context);

#endif
