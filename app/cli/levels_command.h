/* levels_command.h: `scree levels`, which lists the built-in levels or prints one's solution. */
#ifndef SCREE_LEVELS_COMMAND_H
#define SCREE_LEVELS_COMMAND_H

#include "app/cli/options.h"

scree_status levels_run(const options *options);

#endif
