/* props.h: the crates and balls. They are toys, and no part of the world that is saved. */
#ifndef SCREE_PROPS_H
#define SCREE_PROPS_H

#include "physics/bodies/debris.h"

enum { PROPS_MOST = 256 }; /* One more replaces the oldest. */

typedef enum prop_kind { PROP_CRATE, PROP_BALL } prop_kind;

typedef struct prop {
    prop_kind kind;
    debris debris;
} prop;

/* Zero-initialise. */
typedef struct props {
    prop items[PROPS_MOST]; /* Oldest first. */
    int count;
} props;

struct game;

/* At `point`, or on top of the ground there. */
scree_status props_drop(struct game *game, prop_kind kind, vec point);

/* Brings those that ground has grown over back to the surface. */
void props_tick(struct game *game);
void props_clear(struct game *game);

#endif
