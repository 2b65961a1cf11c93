/* relief.h: a height map seen from above. To analyse it, it is turned into a mask, which is a
 * terrain that has ground wherever nobody can walk. */
#ifndef SCREE_RELIEF_H
#define SCREE_RELIEF_H

#include "terrain/analysis/graph.h"
#include "terrain/analysis/settings.h"
#include "terrain/terrain.h"

/* Whoever holds a relief frees `heights`. */
typedef struct relief {
    int width, height;
    double texel_size;
    float *heights; /* The heights are in world units, with the bottom row first. */
} relief;

/* Returns the land's height at a point. If `land` is NULL the world is seen from the side, and the
 * height is the point's y. */
double relief_height_at(const relief *land, vec point);

/* Makes the mask, with ground wherever the land is too steep or too high for the settings. */
scree_status relief_mask(const relief *land, const double settings[SURVEY_SETTINGS],
                         scree_terrain **made);

/* Builds a graph of evenly spaced points over a mask's air, each joined both ways to its eight
 * neighbours. On a large map the points are several texels apart. `spacing` gets their distance in
 * world units. */
scree_status relief_connect(const scree_terrain *mask, graph *out, double *spacing);

#endif
