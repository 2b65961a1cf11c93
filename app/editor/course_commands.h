/* course_commands.h: the commands that lay out a course. */
#ifndef SCREE_COURSE_COMMANDS_H
#define SCREE_COURSE_COMMANDS_H

#include "app/game/command.h"
#include "terrain/terrain.h"

static inline bool flag_edits_take(verb verb) {
    return verb >= VERB_CHECKPOINT && verb <= VERB_FLOOR;
}

/* A command that fails changes nothing. */
scree_status flag_edits_apply(scree_terrain *terrain, const command *order);

/* Where a flag placed at `point` stands: on the floor near it, if there is one. */
vec flag_edits_foot(const scree_terrain *terrain, vec point);

#endif
