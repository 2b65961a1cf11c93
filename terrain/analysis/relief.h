/* relief.h: a height map seen from above, as a terrain whose ground is where nobody can walk. */
#ifndef SCREE_RELIEF_H
#define SCREE_RELIEF_H

#include "terrain/analysis/graph.h"
#include "terrain/analysis/settings.h"
#include "terrain/terrain.h"

/* The holder frees `heights`. */
typedef struct relief {
    int width, height;
    double texel_size;
    float *heights; /* World units; bottom row first. */
} relief;

/* The land's height at a point; with no relief, the world is seen from the side and it is y. */
double relief_height_at(const relief *land, vec point);

scree_status relief_mask(const relief *land, const double settings[SURVEY_SETTINGS],
                         scree_terrain **made);

/* A lattice over a mask's air, joined both ways to its eight neighbours. It is coarser than the
 * texels on a large map; `spacing` gets its step in world units. */
scree_status relief_connect(const scree_terrain *mask, graph *out, double *spacing);

#endif
