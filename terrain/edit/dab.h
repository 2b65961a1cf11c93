/* dab.h: one touch of an editor's brush, and the patch of a grid that it works on. */
#ifndef SCREE_DAB_H
#define SCREE_DAB_H

#include "terrain/terrain.h"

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
