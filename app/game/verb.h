/* verb.h: a constant for each row of commands.def. Their order means nothing. */
#ifndef SCREE_VERB_H
#define SCREE_VERB_H

typedef enum verb {
    VERB_NONE, /* A blank line or a comment. */
#define GAME_COMMAND(name, ...) name,
#define SESSION_COMMAND(name, ...) name,
#define SCRIPT_COMMAND(name, ...) name,
#include "app/game/commands.def"
    VERB_COUNT
} verb;

#endif
