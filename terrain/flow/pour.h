/* pour.h: the edit that adds loose ground. */
#ifndef SCREE_POUR_H
#define SCREE_POUR_H

#include "terrain/terrain.h"

/* Fills the air of a disc with the loose material that has this index. */
scree_status pour_disc(scree_terrain *terrain, int material, vec centre, double radius);

#endif
