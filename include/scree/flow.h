/* scree/flow.h: loose ground, which slides, falls and comes to rest in heaps.
 *
 * A material is loose if its definition gives it an angle of repose (scree/paint.h). It moves down
 * the screen, keeps its area, and leaves the map by an open edge. While it is in the air it is in
 * SCREE_CHANNEL_FALLING (scree/state.h), and is neither solid nor drawn. */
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

#ifdef __cplusplus
}
#endif

#endif
