/* scree/query.h: questions about the ground, for things that move without a physics engine.
 *
 * Surfaces are found to about a fiftieth of a texel. A speck or a pinhole that is under half a
 * texel across may be missed. */
#ifndef SCREE_PUBLIC_QUERY_H
#define SCREE_PUBLIC_QUERY_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Gives the value of the field at each of `count` points, as scree_terrain_sample does. */
SCREE_API scree_status scree_terrain_sample_many(const scree_terrain *terrain,
                                                 const scree_vec *points, size_t count,
                                                 double *densities);

/* A point of the surface. If none was found, `hit` is false and `point` and `normal` are zero. */
typedef struct scree_contact {
    bool hit;
    scree_vec point;
    scree_vec normal; /* This has length 1, and points out of the ground. */
    double distance;  /* Each function says what this measures. */
} scree_contact;

/* Finds the nearest point of the surface that is within `reach`, which may be INFINITY. `distance`
 * is how far away it is, or `reach` if there is none, and is negative from inside the ground. To
 * push a circle out of the ground, move it by `normal` times its radius less `distance`. */
SCREE_API scree_status scree_terrain_nearest(const scree_terrain *terrain, scree_vec point,
                                             double reach, scree_contact *nearest);

/* Moves the centre of a circle from `from` towards `to`, until the circle touches the ground.
 * `distance` is how far it gets, which is the whole way if it touches nothing. A circle that
 * already touches or overlaps the ground is stopped only from going deeper, so it can slide along
 * a floor or jump off it. One whose centre is in the ground cannot move, and gets the nearest
 * point of the surface, or `from` if the map has no surface. */
SCREE_API scree_status scree_terrain_cast_circle(const scree_terrain *terrain, scree_vec from,
                                                 scree_vec to, double radius,
                                                 scree_contact *contact);

#ifdef __cplusplus
}
#endif

#endif
