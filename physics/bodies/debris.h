/* debris.h: loose bodies: rocks in the shape of a piece of ground, crates and balls. */
#ifndef SCREE_DEBRIS_H
#define SCREE_DEBRIS_H

#include "base/array.h"
#include "physics/convert.h"
#include "terrain/terrain.h"

#define DEBRIS_CRATE_SIDE 34.0
#define DEBRIS_BALL_RADIUS 15.0

/* A body and the shapes that it owns. It may or may not be in a space. Release it even if making it
 * failed. */
typedef struct debris {
    cpBody *body;
    ARRAY(cpShape *) shapes;
} debris;

scree_status debris_make_crate(debris *out);
scree_status debris_make_ball(debris *out);

/* Makes one body out of all the ground in a small terrain, as convex polygons. `centre` gets the
 * body's centre of mass in that terrain. Ground that is too small to trace gives a body with no
 * shapes. */
scree_status debris_make_rock(const scree_terrain *shape, debris *out, vec *centre);

/* Add the body to a space, remove it, or free it. Each does nothing if it has been done already. */
void debris_enter(debris *debris, cpSpace *space);
void debris_leave(debris *debris);
void debris_release(debris *debris);

typedef struct debris_contact {
    bool touching;
    double overlap; /* The deepest overlap, in world units. */
} debris_contact;

/* Returns the body's contact with the terrain or the map's frame. */
debris_contact debris_ground_contact(const debris *debris);

typedef struct debris_footing {
    bool touching;
    vec point;
    double push; /* The impulse there in the last substep. */
} debris_footing;

/* Returns where the ground, or a body of at least half its mass, pushes hardest on the body. */
debris_footing debris_find_footing(const debris *debris);

#endif
