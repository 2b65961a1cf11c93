/* room.h: finds a place for a body that is inside neither the ground nor another body.
 *
 * The solver cannot part bodies that overlap deeply. A rock is many polygons and the ground is only
 * an outline, so they push whatever is inside them from opposite sides at once. */
#ifndef SCREE_ROOM_H
#define SCREE_ROOM_H

#include "terrain/terrain.h"

#include <chipmunk/chipmunk.h>

/* The solver deals with an overlap of this many units by itself. */
#define ROOM_HARMLESS_OVERLAP 1.0
/* An impact drives two bodies no further than this into each other. */
#define ROOM_CRUSHING_OVERLAP 8.0

/* A search outwards from a point, in rings. */
typedef struct room_search {
    bool (*fits)(const void *context, vec spot);
    const void *context;
    double furthest; /* The radius at which to give up. */
    /* The step between rings and along them is `growth` times the radius, and at least `finest`. */
    double finest, growth;
} room_search;

/* Finds the spot nearest to `centre` that fits, or the highest of those that are equally near. */
bool room_search_around(const room_search *search, vec centre, vec *found);

/* Returns a moving body that reaches into `body` by more than is harmless, or NULL.
 * Only bodies for which `counts` is true are considered, or all of them if it is NULL. */
cpBody *room_intruder(cpBody *body, bool (*counts)(const void *context, const cpBody *other),
                      const void *context);

/* Whether the body reaches into the ground by more than is harmless. */
bool room_is_in_ground(const scree_terrain *terrain, cpBody *body);

/* Whether the last step left another moving body deeper in this one than an impact explains. */
bool room_is_crushed(cpBody *body);

/* Moves the parts together, without turning them or changing their velocity, to the nearest place
 * in the map where they are clear of the ground and of other bodies. Returns false, and moves
 * nothing, if there is none within `furthest` units. The parts must be in a space. */
bool room_move_clear(const scree_terrain *terrain, cpBody *const *parts, int count,
                     double furthest);

/* Moves a body that is in a space, and brings the space's index up to date. */
void room_shift(cpBody *body, vec offset);

#endif
