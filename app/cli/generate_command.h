/* generate_command.h: the generate subcommand. */
#ifndef SCREE_GENERATE_COMMAND_H
#define SCREE_GENERATE_COMMAND_H

#include "app/cli/options.h"

scree_status generate_run(const options *options);

#endif
