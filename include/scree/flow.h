/* scree/flow.h: loose ground, which slides, falls and comes to rest in heaps, and the step that
 * moves both it and the water of scree/water.h.
 *
 * A material is loose if its definition gives it an angle of repose (scree/paint.h). It moves down
 * the screen, keeps its area, and leaves the map by an open edge. While it is in the air it is not
 * solid, and the renderer leaves it out. Draw it yourself, from scree_flow_list_falling. */
#ifndef SCREE_PUBLIC_FLOW_H
#define SCREE_PUBLIC_FLOW_H

#include <scree/terrain.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Fills the air of a disc with a material, which must be loose. */
SCREE_API scree_status scree_flow_pour(scree_terrain *terrain, int material, scree_vec centre,
                                       double radius);

/* Lets from 0 to 60 seconds pass, for both loose ground and water. What is at rest costs nothing.
 * `moving` may be NULL, and says whether either was still moving at the end.
 *
 * Loose ground moves 30 times a second, and the time that is left over is kept for the next call.
 * Snapshots and changes do not hold that remainder, so take them at whole thirtieths of a second
 * where two terrains must go on alike. */
SCREE_API scree_status scree_flow_step(scree_terrain *terrain, double seconds, bool *moving);

/* A little loose ground that is in the air. These draw apart as they gather speed, so a stream
 * looks whole if you scatter each one over the distance that it falls in a tenth of a second. */
typedef struct scree_parcel {
    scree_vec position; /* This moves at every step of flow, however short that is. */
    double speed;       /* How fast it falls, in your units a second. */
    double area;        /* In your square units. It is at most that of one texel. */
    int material;
} scree_parcel;

/* Gives the parcels that are in the air, or the first `capacity` of them. */
SCREE_API scree_status scree_flow_list_falling(const scree_terrain *terrain, scree_parcel *parcels,
                                               int capacity, int *count);

#ifdef __cplusplus
}
#endif

#endif
