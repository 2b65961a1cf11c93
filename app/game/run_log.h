/* run_log.h: notes what is done to a game from each fresh start on, so that any run can be played
 * again although nobody asked for a recording. It never changes the game. */
#ifndef SCREE_RUN_LOG_H
#define SCREE_RUN_LOG_H

#include "app/game/game.h"
#include "app/game/run.h"

/* Zeroed, it is off and notes nothing. */
typedef struct run_log {
    bool is_on;
    recorded_run attempt; /* All that has been done since the last fresh start. */
    scree_status fault;   /* Why that attempt cannot be played again. */
    int fresh_starts;     /* The game's count when it began. */
    int first_depth;      /* The undo depth then. Steps up to it were made before the attempt. */
    int depth;            /* The undo depth before the present command. */
    bool has_undone, has_editor_settings;
    bool has_played; /* The player has done something since the start, or since the editor. */
    bool has_finished;

    bool has_new_finish;
    recorded_run last;       /* The run that ended at the last finish, fair or not, */
    scree_status last_fault; /* or why there is none. */
    recorded_run best; /* The last run that became the world's best, if it can be played again. */
    ghost *best_ghost; /* Its ghost, which is the world's until another takes its place. */
} run_log;

/* Call before each command and each tick, and then the one of the other two that fits. */
void run_log_prepare(run_log *log, const game *game, const command *coming);
void run_log_note_command(run_log *log, const game *game, const command *given, bool failed);
void run_log_note_tick(run_log *log, const game *game);

/* Returns true once after each finish. */
bool run_log_take_finish(run_log *log);

/* Whether the player has done anything since the last fresh start. */
bool run_log_has_attempt(const run_log *log, const game *game);

/* Gives that attempt, up to the present tick. */
scree_status run_log_copy_attempt(const run_log *log, const game *game, recorded_run *copy);

void run_log_release(run_log *log);

#endif
