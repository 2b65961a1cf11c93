/* debris.h: loose bodies: rocks in the shape of a piece of ground, crates and balls. */
#ifndef SCREE_DEBRIS_H
#define SCREE_DEBRIS_H

#include "base/array.h"
#include "physics/convert.h"
#include "terrain/terrain.h"

#define DEBRIS_CRATE_SIDE 34.0
#define DEBRIS_BALL_RADIUS 15.0

/* A body and its shapes, which it owns, in a space or out of one. Release it even on failure. */
typedef struct debris {
    cpBody *body;
    ARRAY(cpShape *) shapes;
} debris;

scree_status debris_make_crate(debris *out);
scree_status debris_make_ball(debris *out);

/* All of a small terrain's ground, as convex polygons. `centre` gets the body's place in it. Ground
 * too slight to trace makes no shapes. */
scree_status debris_make_rock(const scree_terrain *shape, debris *out, vec *centre);

/* These do nothing if it is there, or gone, already. */
void debris_enter(debris *debris, cpSpace *space);
void debris_leave(debris *debris);
void debris_release(debris *debris);

typedef struct debris_contact {
    bool touching;
    double overlap; /* The deepest, in units. */
} debris_contact;

/* With the terrain or the frame. */
debris_contact debris_ground_contact(const debris *debris);

/* How deep a shape lay in it at the last step, whether or not the two collide. */
double debris_overlap(const debris *debris, const cpShape *other);

/* It passes through what else is in the group. */
void debris_set_group(debris *debris, cpGroup group);

#endif
