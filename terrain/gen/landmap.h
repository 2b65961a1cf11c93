/* landmap.h: the maps that say where islands are: octaves of noise, less a falloff towards the
 * frame.
 *
 * After Sebastian Lague's landmass tutorial and Kraddak's floating islands. */
#ifndef SCREE_LANDMAP_H
#define SCREE_LANDMAP_H

#include "terrain/gen/recipe.h"
#include "terrain/grid.h"

typedef enum landmap_stage {
    LANDMAP_NOISE,
    LANDMAP_FALLOFF,
    LANDMAP_LAND, /* How far their difference is over the void level. */
    LANDMAP_STAGES
} landmap_stage;

/* From 0 to 1, at a point in texels. */
double landmap_at(const recipe *recipe, landmap_stage stage, vec point);

/* A whole stage as a grid, to look at. */
scree_status landmap_draw(const recipe *recipe, landmap_stage stage, grid **made);

#endif
