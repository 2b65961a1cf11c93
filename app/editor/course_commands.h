/* course_commands.h: the commands that lay out a course. */
#ifndef SCREE_COURSE_COMMANDS_H
#define SCREE_COURSE_COMMANDS_H

#include "app/game/command.h"
#include "terrain/terrain.h"

static inline bool course_commands_take(verb verb) {
    return verb >= VERB_CHECKPOINT && verb <= VERB_FLOOR;
}

/* A command that fails changes nothing. */
scree_status course_commands_apply(scree_terrain *terrain, const command *command);

/* Where a flag placed at `point` stands: on the floor near it, if there is one. */
vec course_commands_foot(const scree_terrain *terrain, vec point);

#endif
