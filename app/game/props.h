/* props.h: the crates and balls. Those that a player drops are toys, and are not saved. A level's
 * own start where its rules say. */
#ifndef SCREE_PROPS_H
#define SCREE_PROPS_H

#include "physics/bodies/debris.h"
#include "physics/bodies/grab.h"
#include "physics/bodies/simulation.h"

enum { PROPS_MOST = 256 }; /* A further prop replaces the oldest toy. */

typedef struct prop {
    prop_kind kind;
    debris debris;
    bool is_of_level;
} prop;

/* Zero-initialise, and then set the two pointers, which are borrowed. */
typedef struct props {
    simulation *simulation;
    grab *grab;             /* It is made to let go of a prop that is removed. */
    prop items[PROPS_MOST]; /* The oldest comes first. */
    int count;
    uint64_t level_hash; /* The hash of the level's props, as they were last set out. */
} props;

/* Drops a prop at `point`, or on top of the ground there, or at the nearest place that is free of
 * other bodies. If no such place is left in the map, nothing is added. */
scree_status props_add(props *props, prop_kind kind, vec point);

/* Sets the level's props out at their starting places, unless these very ones have been set out
 * since the last props_remove_all. One that has no air above it is left out. */
scree_status props_follow_rules(props *props, const rules *rules);

/* Lifts the props out of any ground that an edit of `area` has put on them. */
void props_after_edit(props *props, box area);

/* Moves the props out of a body that has just been put among them. */
void props_make_way(props *props, cpBody *body);

/* Frees the props that have been pressed into the ground or into another body, and removes those
 * that have fallen out of the world. The number of the tick decides which are checked for
 * ground. */
void props_tick(props *props, uint64_t tick);

void props_remove_all(props *props);

#endif
