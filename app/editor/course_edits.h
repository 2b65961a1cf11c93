/* course_edits.h: lays out a course: its flags and its floor.
 *
 * Each edit is part of the open undo step, and one that fails changes nothing. */
#ifndef SCREE_COURSE_EDITS_H
#define SCREE_COURSE_EDITS_H

#include "app/game/game_state.h"

/* Returns where a flag placed at `point` stands: on the floor near it, if there is one. */
vec course_edit_flag_foot(const scree_terrain *terrain, vec point);

scree_status course_edit_add_checkpoint(game *game, vec point);
scree_status course_edit_set_finish(game *game, vec point);

/* Sets the finish, and gives the world a spawn if it has none. Without one the start is looked for
 * again at every reset, so any later edit might move it across the map. */
scree_status course_edit_lay_out_race(game *game, vec finish);

/* Removes the flag that is near `point`, or else the one near the floor there. */
scree_status course_edit_remove_flag(game *game, vec point);

scree_status course_edit_set_floor(scree_terrain *terrain, bool open);

#endif
