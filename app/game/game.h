/* game.h: creates a game, and runs it by commands and ticks. Its state is in game_state.h. */
#ifndef SCREE_GAME_H
#define SCREE_GAME_H

#include "app/editor/editor.h"
#include "app/game/best_run.h"
#include "app/game/command.h"
#include "app/game/game_spawn.h"
#include "app/game/game_state.h"

/* The game borrows the world, which must outlive it. */
scree_status game_create(world *world, game **made);
void game_destroy(game *game);

/* Runs a GAME_COMMAND at once, and refuses any other. */
scree_status game_apply(game *game, const command *command);

scree_status game_tick(game *game);

/* Returns a hash of the tick, the terrain and every body's motion. */
uint64_t game_hash(const game *game);

/* Returns the hash that a game would have if it had been opened at this one's last reset. */
uint64_t game_hash_since_start(const game *game);

/* Makes a copy of the world to save, in which the rocks that are in the air are ground. */
scree_status game_snapshot(const game *game, world *out);

/* Whether the world has a finish, and its terrain, with the rocks that are in the air, differs from
 * the course as it was made. Edits in an editor that is still open are part of the course. */
bool game_play_has_changed_course(const game *game);

/* Makes a copy of the world to save: the course as it was made, with the present flags and its
 * ghost. A world with no finish is copied as it is. */
scree_status game_snapshot_course(const game *game, world *out);

/* Identifies the course: the flags as they stand, on the ground that a reset comes back to. */
course_id race_course(game *game);

/* These are the functions of best_run.h, for callers that hold a whole game. */
static inline const ghost *race_ghost(const game *game) {
    return best_run_of(game->world);
}

static inline bool race_offer_ghost(game *game, ghost *run) {
    return best_run_offer(game->world, race_course(game), run, game->favours_player);
}

#endif
