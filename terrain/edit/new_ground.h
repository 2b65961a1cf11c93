/* new_ground.h: makes what an edit has added look new: unscorched, and like the theme's ground. */
#ifndef SCREE_NEW_GROUND_H
#define SCREE_NEW_GROUND_H

#include "terrain/edit/patch.h"

/* Call this after an edit of the density. `before` is the density as it was. */
scree_status new_ground_clear_marks(scree_terrain *terrain, const patch *before);

/* Hides the artwork wherever `raised`, which is the density or the wall, has grown into what was
 * empty in `before`. */
scree_status new_ground_hide_artwork(scree_terrain *terrain, const grid *raised,
                                     const patch *before);

#endif
