/* run.h: a run that can be played again: the world at a fresh start, and the commands since. */
#ifndef SCREE_RUN_H
#define SCREE_RUN_H

#include "app/game/command.h"
#include "base/array.h"
#include "terrain/io/world_data.h"

enum { RUN_MOST_SECONDS = 3600, RUN_MOST_BYTES = 16 << 20 };

/* Zeroed, it is no run. */
typedef struct recorded_run {
    world start;
    ARRAY(char) script; /* Lines that each end in a newline. No zero follows them. */
    uint64_t ticks;     /* The sum of its waits. */
    /* What comes before this tick is only waiting or editing, and is not worth watching. */
    uint64_t shown_from;
    uint64_t hash;  /* The game_hash that it ends on. */
    int race_ticks; /* The time on the clock at the finish, or 0 if it does not get there. */
} recorded_run;

static inline bool run_exists(const recorded_run *run) {
    return run->start.terrain != NULL;
}

/* Adds a command that was given this many ticks after the start. With NULL it only waits. */
scree_status run_add(recorded_run *run, uint64_t tick, const command *command);

/* Adds lines, and leaves `ticks` to the caller. */
scree_status run_add_text(recorded_run *run, const char *text, size_t size);

/* `copy` shares the world's chunks, so `grid_snapshot` gives the rules for threads. */
scree_status run_copy(const recorded_run *source, recorded_run *copy);
void run_release(recorded_run *run);

#endif
