/* scree/water.h: water that falls, spreads and finds its level in a terrain's air.
 *
 * Its volume is kept exactly, except for what leaves by an open edge. Ground that is put into it
 * displaces it. The same definition and calls give the same water on every machine.
 * scree_flow_step, in scree/flow.h, moves it. */
#ifndef SCREE_PUBLIC_WATER_H
#define SCREE_PUBLIC_WATER_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One fills the air of a disc with water, and the other takes away the water in a disc. */
SCREE_API scree_status scree_water_add(scree_terrain *terrain, scree_vec centre, double radius);
SCREE_API scree_status scree_water_remove(scree_terrain *terrain, scree_vec centre, double radius);

typedef struct scree_water {
    bool wet;
    /* How far the point is under the surface. Under a flooded roof that is the surface which the
     * pressure would hold up. It is 0 in a waterfall, and where the point is dry. */
    double depth;
    double speed; /* How fast the water runs towards greater x, in your units a second. */
} scree_water;

SCREE_API scree_status scree_water_sample(const scree_terrain *terrain, scree_vec point,
                                          scree_water *water);

/* Gives the area of all the water, falling water included, and whether any of it is moving. Either
 * result may be NULL. An edit to the ground sets water moving at the next step. */
SCREE_API scree_status scree_water_measure(const scree_terrain *terrain, double *volume,
                                           bool *moving);

#ifdef __cplusplus
}
#endif

#endif
