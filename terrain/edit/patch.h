/* patch.h: edits a rectangle of a grid, texel by texel.
 *
 * A patch is a plain copy of the rectangle, which is changed and then written back in one go. A dab
 * is one touch of an editor's brush, and is made by applying a rule to each texel of a patch. */
#ifndef SCREE_PATCH_H
#define SCREE_PATCH_H

#include "terrain/terrain.h"

/* Whoever holds a patch frees `texels`, or passes the patch to `patch_commit`. */
typedef struct patch {
    rect area;
    uint8_t *texels; /* The bottom row comes first. */
} patch;

/* Make a patch that is all zeros, or a copy of part of a grid. */
scree_status patch_create(rect area, patch *out);
scree_status patch_read(const grid *source, rect area, patch *out);

/* Writes a patch to one of the terrain's grids, and frees it even on failure. */
scree_status patch_commit(patch *finished, scree_terrain *terrain, grid *target);

/* (x, y) is in the grid's coordinates, and must lie within the patch's area. */
static inline uint8_t *patch_at(const patch *from, int x, int y) {
    return from->texels + rect_index(from->area, x, y);
}

typedef struct dab {
    vec centre;
    double radius;   /* In world units. */
    double falloff;  /* The share of the radius, at its outer edge, over which the dab fades. */
    double strength; /* From 0 to 1. */
} dab;

/* How strongly a dab acts at some distance from its centre. It falls from `strength` to 0 at the
 * radius. */
double dab_weight(const dab *touch, double distance);

/* Returns the new value for the texel at (x, y), which now holds `value`. `point` is its centre in
 * world units. */
typedef double dab_rule(void *context, int x, int y, vec point, double value);

/* Applies a rule to every texel of `target` in `area`. The grid is written only at the end, so a
 * rule that reads it sees it as it was before. */
scree_status dab_apply(scree_terrain *terrain, grid *target, box area, dab_rule *rule,
                       void *context);

/* Finds the floor below a point that is in the air, or above a point that is in the ground. Returns
 * false if there is none within `range`. */
bool dab_pick_floor(const scree_terrain *terrain, vec point, double range, vec *floor);

#endif
