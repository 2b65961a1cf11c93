/* replay.h: plays a run again, in a world of its own. It needs no OpenGL. */
#ifndef SCREE_REPLAY_H
#define SCREE_REPLAY_H

#include "app/session/open_world.h"

/* Zeroed, it is closed. */
typedef struct replay {
    recorded_run run;
    open_world *world;
    int read;             /* How many bytes of the script have been run. */
    uint64_t waits_until; /* The script goes on at this tick. */
    uint64_t end;         /* A run that finishes is followed by a moment of braking, up to here. */
    bool is_paused;
    bool has_strayed; /* The script did not end on the run's hash. */
} replay;

/* Copies the run. `aspect` is the view's width over its height. */
scree_status replay_open(replay *replay, const recorded_run *run, double aspect);

/* Close it before the OpenGL context that it was drawn with. */
void replay_close(replay *replay);

static inline uint64_t replay_now(const replay *replay) {
    return replay->world->game->tick;
}

static inline bool replay_has_ended(const replay *replay) {
    return replay_now(replay) >= replay->end;
}

/* Whether it is paused, has ended, or has yet to be wound on to where it is worth watching. */
static inline bool replay_is_still(const replay *replay) {
    return replay->is_paused || replay_has_ended(replay) ||
           replay_now(replay) < replay->run.shown_from;
}

/* How much has been played since the tick `from`, from 0 to 1. */
double replay_share_played(const replay *replay, uint64_t from);

/* Runs one tick, and the commands that follow it. */
scree_status replay_tick(replay *replay);

/* Ticks as far as `until`, but returns sooner than hold up a frame. */
scree_status replay_wind(replay *replay, uint64_t until);

#endif
