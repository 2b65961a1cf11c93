/* course_edits.h: lays out a course: its flags and its floor.
 *
 * Each edit is part of the open undo step, and one that fails changes nothing. */
#ifndef SCREE_COURSE_EDITS_H
#define SCREE_COURSE_EDITS_H

#include "terrain/terrain.h"

/* Returns where a flag placed at `point` stands: on the floor near it, if there is one. */
vec course_edit_flag_foot(const scree_terrain *terrain, vec point);

scree_status course_edit_add_checkpoint(scree_terrain *terrain, vec point);
scree_status course_edit_set_finish(scree_terrain *terrain, vec point);

/* Removes the flag that is near `point`, or else the one near the floor there. */
scree_status course_edit_remove_flag(scree_terrain *terrain, vec point);

scree_status course_edit_set_floor(scree_terrain *terrain, bool open);

#endif
