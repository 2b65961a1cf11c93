/* resume.h: puts back what play had done to a course, when an autosave is restored. */
#ifndef SCREE_RESUME_H
#define SCREE_RESUME_H

#include "app/game/game_state.h"

/* Makes the game's terrain into `played`, as one undo step of play. The course stays as it is. */
scree_status game_resume_play(game *game, const scree_terrain *played);

#endif
