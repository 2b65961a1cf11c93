/* script_commands.h: the commands that only a script can give: waiting, moving the camera, writing
 * files and asking questions. They are not recorded. */
#ifndef SCREE_SCRIPT_COMMANDS_H
#define SCREE_SCRIPT_COMMANDS_H

#include "app/session/script/script_clip.h"

typedef struct script_target {
    session session;
    uint64_t waits_until; /* The script goes on once the game has reached this tick. */
    script_clip clip;
} script_target;

/* Carries out any command at all; those that change the game are passed on to the session. */
scree_status script_commands_apply(script_target *target, const command *command);

#endif
