/* race.h: the time trial, and the checkpoints that catch a fall. */
#ifndef SCREE_RACE_H
#define SCREE_RACE_H

#include "base/array.h"
#include "physics/bodies/hull.h"
#include "terrain/io/ghost.h"
#include "terrain/terrain.h"

typedef enum race_phase { RACE_WAITING, RACE_RUNNING, RACE_FINISHED } race_phase;

/* Zero-initialise. */
typedef struct race {
    race_phase phase;
    int ticks;                                 /* How long the clock has run. */
    uint64_t passed;                           /* A bit for each checkpoint that has been passed. */
    int passed_order[COURSE_MOST_CHECKPOINTS]; /* Their indices, in the order of passing. */
    int passed_count;
    bool helped; /* The buggy was moved by hand or the level edited, so the time does not count. */
    const char *help;  /* If so, this says what happened first, to follow "because". */
    bool by_autopilot; /* The autopilot has driven some of this run. */
    bool is_best;      /* The finished run became the world's best. */
    int first_step;    /* The undo depth of the first edit made while the clock ran, or 0. */
    course_id level;   /* The reset point's hashes, which are slow to work out and so are kept. */
    bool level_known;  /* Whether those are up to date. */
    ARRAY(pose) poses; /* The run so far, from which its ghost is made. */
} race;

/* What the race needs to know about the buggy at one tick. */
typedef struct racer {
    pose chassis;
    pose spawn;      /* Where the buggy starts, in a world that has no spawn of its own. */
    bool is_driving; /* The throttle is open, which starts the clock. */
    bool by_autopilot;
    bool is_held; /* The mouse is holding the buggy. */
} racer;

void race_restart(race *race);
void race_release(race *race);

/* Keeps a run that has not finished from counting. `how` must be a constant. */
void race_note_help(race *race, const char *how);

/* Call when the level has been edited. A run that is under way then sets no record. */
void race_note_edit(race *race);

/* Call when a new undo step has been committed at this depth, and when the step at this depth has
 * been undone or redone. A racer may take back the run's own digging, but nothing from before
 * it. */
void race_note_step(race *race, int depth);
void race_note_step_swapped(race *race, int depth);

/* `finished_unhelped` is true only at the tick that ends a run which had no help. */
scree_status race_tick(race *race, const scree_terrain *terrain, const racer *racer,
                       bool *finished_unhelped);

/* Returns how many checkpoints must still be passed before the finish counts. */
int race_checkpoints_owed(const race *race, const layout *laid);

/* Returns where a buggy that has fallen out of the world comes back: at the latest checkpoint that
 * still has ground to stand on, or else at `spawn`. */
pose race_return_point(const race *race, const scree_terrain *terrain, const hull *outline,
                       pose spawn);

/* Whether a buggy at `point` is passing a flag: near it, or in sight over or under it. */
bool race_is_at_flag(const scree_terrain *terrain, vec flag, vec point);

#endif
