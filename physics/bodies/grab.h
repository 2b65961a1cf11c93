/* grab.h: holds a body by one point and pulls that point towards the pointer.
 *
 * The pull is limited in force and speed, so the solver can always keep the body out of the
 * ground, and the body keeps its speed when let go. A zeroed grab holds nothing. */
#ifndef SCREE_GRAB_H
#define SCREE_GRAB_H

#include "base/geometry.h"

#include <chipmunk/chipmunk.h>

typedef struct grab {
    cpConstraint *pivot, *steady;
} grab;

/* The nearest dynamic body within reach of `point`, or NULL. */
cpBody *grab_body_at(cpSpace *space, vec point);

/* Takes hold of the body at `point`. Returns false if there is none, or no memory. */
bool grab_begin(grab *grab, cpSpace *space, vec point);
void grab_move(grab *grab, vec point);
void grab_end(grab *grab);

static inline bool grab_holds(const grab *grab, const cpBody *body) {
    return grab->pivot && cpConstraintGetBodyB(grab->pivot) == body;
}

static inline bool grab_is_holding(const grab *grab) {
    return grab->pivot != NULL;
}

#endif
