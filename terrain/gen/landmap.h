/* landmap.h: the maps that say where islands are. Each is octaves of noise, less a falloff that
 * grows towards the frame.
 *
 * The method follows Sebastian Lague's landmass tutorial and Kraddak's floating islands. */
#ifndef SCREE_LANDMAP_H
#define SCREE_LANDMAP_H

#include "terrain/gen/recipe.h"
#include "terrain/grid.h"

typedef enum landmap_stage {
    LANDMAP_NOISE,
    LANDMAP_FALLOFF,
    LANDMAP_LAND, /* How far the noise less the falloff is above the void level. */
    LANDMAP_STAGES
} landmap_stage;

/* Returns one stage's value, from 0 to 1, at a point given in texels. */
double landmap_at(const recipe *recipe, landmap_stage stage, vec point);

/* Draws a whole stage into a new grid, so that it can be saved as a picture. */
scree_status landmap_draw(const recipe *recipe, landmap_stage stage, grid **made);

#endif
