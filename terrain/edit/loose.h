/* loose.h: finds the ground that an edit has cut loose.
 *
 * A flood starts beside each texel that has turned to air, and gives up as soon as it meets the
 * frame or bedrock or outgrows the limits. So its cost does not depend on the world. */
#ifndef SCREE_LOOSE_H
#define SCREE_LOOSE_H

#include "base/array.h"
#include "terrain/edit/patch.h"

enum { LOOSE_MOST_TEXELS = 1024, LOOSE_MOST_SIDE = 64 };

/* Whether the field is ground at a texel's centre. */
bool loose_is_solid(const scree_terrain *terrain, int x, int y);

/* `piece` is 1 in the texels of one 4-connected piece, and has FIELD_REACH of zeros all round. */
typedef scree_status loose_visitor(void *context, const patch *piece, int texels);

/* `before` is the density as it was, from wall_remember. The visitor may remove its piece. Most of
 * an island that was floating already is not loose, but a chip off it is. */
scree_status loose_visit(const scree_terrain *terrain, const patch *before, loose_visitor *visit,
                         void *context);

#endif
