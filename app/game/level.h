/* level.h: decides which edits join the level, by keeping the reset point and the draft up to date.
 *
 * In a world with no finish, closing the editor after a change keeps all that is there. In a course
 * it keeps only what the editor did. */
#ifndef SCREE_LEVEL_H
#define SCREE_LEVEL_H

#include "app/game/game_state.h"

/* Takes the terrain as it is for the level. Call once the game has its history. */
scree_status level_start(game *game);

/* Returns the terrain in which the editor must repeat each edit, or NULL if this is no course. */
scree_terrain *level_draft(const game *game);

/* Call as the editor opens. */
void level_begin_edits(game *game);

/* Makes the changes since the editor opened part of the level, if there are any. */
scree_status level_keep_edits(game *game);

/* Call when the open undo step has given a finish to a world that was no course, which takes in all
 * that is there, or has taken the finish away. Both end that step. */
scree_status level_become_course(game *game);
void level_note_removed_finish(game *game);

/* Call after an undo or a redo. */
scree_status level_follow_history(game *game);

/* Call as a rock is about to become ground. One that was in the air when the level took in all that
 * was there belongs to the level, and is laid into it. */
scree_status level_follow_rock(game *game, const rock *landed);

/* Puts the level back, as part of the open undo step. Rocks become ground first, where they are. */
scree_status level_restore(game *game);

/* Lays the rocks that are in the air and belong to the draft into a snapshot of it. */
scree_status level_lay_draft_rocks(const game *game, scree_terrain *snapshot);

/* Whether a rock that play has cut loose from a course is in the air. */
bool level_has_rocks_from_play(const game *game);

#endif
