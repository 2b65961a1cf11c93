/* surface_search.h: finds the surface of the ground from a point, or in a moving circle's way.
 *
 * Both searches divide the plane into ever smaller squares, and pass over any that is too far away
 * or whose texels are all on one side of the threshold. Within a texel the surface is taken to be a
 * few straight segments. Everything is in world units. */
#ifndef SCREE_SURFACE_SEARCH_H
#define SCREE_SURFACE_SEARCH_H

#include "terrain/field.h"

typedef struct contact {
    bool hit;
    vec point;
    vec normal; /* Points out of the ground. */
    double distance;
} contact;

/* The distance is `reach` if there is no surface so near, and is negative inside the ground. */
contact surface_nearest(const scree_terrain *terrain, vec point, double reach);

/* The distance is how far the centre gets. A circle that overlaps the ground is stopped only from
 * going deeper, and one whose centre is in the ground cannot move. */
contact surface_cast_circle(const scree_terrain *terrain, vec from, vec to, double radius);

/* As `field_raycast`, but a ray that starts in the ground gets the normal of the nearest surface,
 * which is the shortest way out. */
field_hit surface_raycast(const scree_terrain *terrain, vec from, vec to);

#endif
