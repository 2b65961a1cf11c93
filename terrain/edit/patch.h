/* patch.h: a plain copy of a rectangle of a grid, to work on and write back. */
#ifndef SCREE_PATCH_H
#define SCREE_PATCH_H

#include "terrain/terrain.h"

/* The holder frees `texels`. */
typedef struct patch {
    rect area;
    uint8_t *texels; /* Bottom row first. */
} patch;

/* All zeros. */
scree_status patch_create(rect area, patch *out);
scree_status patch_read(const grid *source, rect area, patch *out);

/* Writes it to one of the terrain's grids, and frees it. */
scree_status patch_commit(patch *finished, scree_terrain *terrain, grid *target);

/* (x, y) is in the grid's own coordinates, and within the area. */
static inline uint8_t *patch_at(const patch *from, int x, int y) {
    return from->texels + (size_t)(y - from->area.y0) * (size_t)rect_width(from->area) +
           (x - from->area.x0);
}

typedef struct dab {
    vec centre;
    double radius;   /* World units. */
    double falloff;  /* The outer share of the radius over which it fades. */
    double strength; /* From 0 to 1. */
} dab;

/* From the strength at the centre to 0 at the radius. */
double dab_weight(const dab *touch, double distance);

/* The new value of the texel at (x, y), whose centre is `point`. */
typedef double dab_rule(void *context, int x, int y, vec point, double value);

/* Applies a rule to every texel of `target` in `area`. Rules see the grid as it was before. */
scree_status dab_apply(scree_terrain *terrain, grid *target, box area, dab_rule *rule,
                       void *context);

/* The floor under a point in the air, or the one over a point in the ground, within `range`. */
bool dab_pick_floor(const scree_terrain *terrain, vec point, double range, vec *floor);

#endif
