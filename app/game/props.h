/* props.h: the crates and balls. They are toys, and no part of the world that is saved. */
#ifndef SCREE_PROPS_H
#define SCREE_PROPS_H

#include "physics/bodies/debris.h"
#include "physics/bodies/grab.h"
#include "physics/bodies/simulation.h"

enum { PROPS_MOST = 256 }; /* A further prop replaces the oldest. */

typedef enum prop_kind { PROP_CRATE, PROP_BALL } prop_kind;

typedef struct prop {
    prop_kind kind;
    debris debris;
} prop;

/* Zero-initialise, and then set the two pointers, which are borrowed. */
typedef struct props {
    simulation *simulation;
    grab *grab;             /* It is made to let go of a prop that is removed. */
    prop items[PROPS_MOST]; /* The oldest comes first. */
    int count;
} props;

/* Drops a prop at `point`, or on top of the ground there, or at the nearest place that is free of
 * other bodies. If no such place is left in the map, nothing is added. */
scree_status props_add(props *props, prop_kind kind, vec point);

/* Lifts the props out of any ground that an edit of `area` has put on them. */
void props_after_edit(props *props, box area);

/* Moves the props out of a body that has just been put among them. */
void props_make_way(props *props, cpBody *body);

/* Frees the props that have been pressed into the ground or into another body, and removes those
 * that have fallen out of the world. The number of the tick decides which are checked for ground.
 */
void props_tick(props *props, uint64_t tick);

void props_remove_all(props *props);

#endif
