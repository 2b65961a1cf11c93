/* race.h: the time trial, and the checkpoints that catch a fall. */
#ifndef SCREE_RACE_H
#define SCREE_RACE_H

#include "base/array.h"
#include "terrain/io/ghost.h"
#include "terrain/terrain.h"

typedef enum race_phase { RACE_WAITING, RACE_RUNNING, RACE_FINISHED } race_phase;

/* Zero-initialise. Free the poses when done. */
typedef struct race {
    race_phase phase;
    int ticks;                                               /* On the clock. */
    uint64_t passed;                                         /* A bit for each checkpoint. */
    int passed_order[COURSE_MOST_CHECKPOINTS], passed_count; /* The same, as they were reached. */
    bool helped; /* The buggy was moved by hand or the level edited, so the time does not count. */
    bool is_best;
    bool ground_known; /* Clear it when the level that a reset comes back to has changed. */
    uint64_t ground_hash, flags_at_start;
    ARRAY(pose) poses;
} race;

struct game;

void race_restart(race *race);
scree_status race_tick(struct game *game);

course_id race_course(struct game *game);

/* The world's best run, unless the flags have moved since. */
const ghost *race_ghost(const struct game *game);

/* Makes a run the world's best, if it was on this very course and the world has none as good. */
bool race_offer_ghost(struct game *game, ghost *run);

/* Whether a buggy at `point` is passing a flag: near it, or in sight over or under it. */
bool race_is_at_flag(const scree_terrain *terrain, vec flag, vec point);

#endif
