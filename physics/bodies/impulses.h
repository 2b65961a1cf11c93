/* impulses.h: keeps Chipmunk's solver from giving a body speed that nothing else gave it.
 *
 * The solver starts each step by applying the last step's impulses again, which is what lets a pile
 * stand. It then has only so many iterations in which to take back what is no longer wanted.
 * Between a heavy body and a light one they are too few, and what is left of an impact flings the
 * light one. So only as much is carried over as a steady load could explain. */
#ifndef SCREE_IMPULSES_H
#define SCREE_IMPULSES_H

#include <chipmunk/chipmunk.h>

/* Steps the space, in place of cpSpaceStep. */
void impulses_step(cpSpace *space, double dt);

/* Call for each contact from the space's pre-solve handler. */
void impulses_prepare_contact(cpArbiter *arbiter, const cpSpace *space);

/* The velocity function for a body that bounces. */
void impulses_update_bouncing(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt);

#endif
