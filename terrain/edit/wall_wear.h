/* wall_wear.h: wears away the back wall that an edit has left standing against the sky.
 *
 * The wear spreads from the sky, through the wall that sees too much of it. It takes only the wall
 * that the edit uncovered, or that was enclosed until the edit, so wall that was painted against
 * the sky stays. So does the back of a building. */
#ifndef SCREE_WALL_WEAR_H
#define SCREE_WALL_WEAR_H

#include "terrain/edit/openness.h"

/* Call this once the removed ground is in the wall. `dug` holds every texel that was lowered. */
scree_status wall_wear(scree_terrain *terrain, earlier_state before, rect dug);

#endif
