/* loose.h: finds the ground that an edit has cut loose.
 *
 * A flood fill starts beside each texel that has turned to air. It gives up as soon as it meets the
 * map's frame, where that is not open, or bedrock, or outgrows the limits, so its cost does not
 * depend on the size of the world. */
#ifndef SCREE_LOOSE_H
#define SCREE_LOOSE_H

#include "base/array.h"
#include "terrain/edit/patch.h"

/* A piece with more texels than this, or with a longer side, stays where it is. */
typedef struct loose_limits {
    int texels, side;
} loose_limits;

/* Whether the field is ground at a texel's centre. */
bool loose_is_solid(const scree_terrain *terrain, int x, int y);

/* This is told of one loose piece, whose texels are joined side to side. `piece` is 1 in those
 * texels and 0 elsewhere, with a margin of FIELD_REACH all round. `texels` is their number. */
typedef scree_status loose_visitor(void *context, const patch *piece, int texels);

/* Whether much of such a piece lies under the material of a building. */
bool loose_is_building(const scree_terrain *terrain, const patch *piece);

/* Visits each piece that an edit cut loose. `before` is the density before the edit, from
 * `wall_remember`. The visitor may remove the piece that it is given.
 *
 * When an island that was already floating is cut, a small chip off it is loose, but the bulk of it
 * is not. Of a building that was floating, all is loose but what holds its lowest row. */
scree_status loose_visit(const scree_terrain *terrain, const patch *before, loose_limits most,
                         loose_visitor *visit, void *context);

/* Does the same for all the edits since a snapshot of the density was taken. Only the chunks that
 * differ from it are read. */
scree_status loose_visit_since(const scree_terrain *terrain, const grid *before, loose_limits most,
                               loose_visitor *visit, void *context);

/* Visits every piece of a small terrain that touches neither its frame nor bedrock. */
scree_status loose_visit_all(const scree_terrain *terrain, loose_visitor *visit, void *context);

#endif
