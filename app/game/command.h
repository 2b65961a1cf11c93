/* command.h: the one language of change. Keys, mouse, gamepad and scripts all become commands in
 * world coordinates, and a recording is those commands written out again.
 *
 * The commands themselves are listed in commands.def. */
#ifndef SCREE_COMMAND_H
#define SCREE_COMMAND_H

#include "app/game/grammar.h"
#include "base/geometry.h"
#include "base/os/file.h"

#include <stddef.h>

typedef struct command {
    verb verb;
    /* A choice of words is stored as the word's index. One that was left out has its usual
     * value. */
    double values[COMMAND_MAX_VALUES];
    const char *text; /* A borrowed file name or text, for the commands that take one. */
} command;

static inline bool command_changes_game(const command *command) {
    return grammar[command->verb].changes_game;
}

static inline vec command_point(const command *command, int first_value) {
    return (vec){command->values[first_value], command->values[first_value + 1]};
}

/* Reads one line of a script, and checks the range of every value. It changes `line`, and the
 * command's text points into it. */
scree_status command_parse(char *line, command *out);

/* Recordings that name no version of the physics wrote a speed that was left out as 0. This gives a
 * command from one of them the meaning that it had. */
void command_upgrade(command *command);

enum { COMMAND_LINE_SIZE = FILE_PATH_MAX + 256 }; /* This holds any command that is written. */

/* Writes a line, without its newline, that parses back to the very same values. */
void command_format(const command *command, char *line, size_t size);

#endif
