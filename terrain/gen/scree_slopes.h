/* scree_slopes.h: turns the top of some of a generated road's slopes into scree.
 *
 * The slopes are gentler than scree's angle, so the world keeps its shape until something undercuts
 * one. Only descents are chosen, because spinning wheels dig into a climb. */
#ifndef SCREE_SCREE_SLOPES_H
#define SCREE_SCREE_SLOPES_H

#include "terrain/gen/kinds.h"
#include "terrain/terrain.h"

extern const layer_rule scree_slopes_rule;

/* Makes firm whatever scree would move, so that the world starts at rest. Any scree must be the top
 * material, with a mask whose detail is 1. */
scree_status scree_slopes_make_stable(scree_terrain *terrain);

#endif
