/* rubble.h: the rocks that are in the air: ground that was cut loose, until it comes to rest. */
#ifndef SCREE_RUBBLE_H
#define SCREE_RUBBLE_H

#include "physics/bodies/debris.h"
#include "terrain/edit/fragment.h"

enum { RUBBLE_MOST_ROCKS = 32 };

typedef struct rock {
    debris debris; /* Out of the space while the step that cut it is undone. */
    fragment fragment;
    vec centre;  /* The body's place in the fragment. */
    int step;    /* The history's depth with that step done. */
    uint64_t id; /* Never used again in this game. */
    double still_seconds, slow_seconds, wedged_seconds;
    bool tangled; /* With the buggy. */
} rock;

/* Zero-initialise. */
typedef struct rubble {
    rock rocks[RUBBLE_MOST_ROCKS];
    int count;
    uint64_t made;
} rubble;

struct game;

static inline bool rock_is_live(const rock *rock) {
    return cpBodyGetSpace(rock->debris.body) != NULL;
}

/* Sets free what an edit in the open undo step has cut loose. `before` is as for loose_visit.
 * `lifted` gets the texels round all of it. */
scree_status rubble_cut_loose(struct game *game, const patch *before, rect *lifted);

/* Turns the rocks that have come to rest back into ground. */
scree_status rubble_tick(struct game *game);
scree_status rubble_settle_all(struct game *game);

/* Call after an undo or a redo: a rock exists only while the step that cut it is done. */
void rubble_follow_history(struct game *game);

/* Call before an edit, which ends any chance of a redo. */
void rubble_forget_undone(struct game *game);

/* Lays every rock, where it is, into a snapshot of the terrain. */
scree_status rubble_lay_into(const rubble *rubble, scree_terrain *snapshot);
void rubble_release(rubble *rubble);

#endif
