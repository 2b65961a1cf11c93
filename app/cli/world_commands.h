/* world_commands.h: the `info` and `convert` subcommands. */
#ifndef SCREE_WORLD_COMMANDS_H
#define SCREE_WORLD_COMMANDS_H

#include "app/cli/options.h"

scree_status info_run(const options *options);
scree_status convert_run(const options *options);

#endif
