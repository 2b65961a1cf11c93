/* analyze_command.h: the analyze subcommand. */
#ifndef SCREE_ANALYZE_COMMAND_H
#define SCREE_ANALYZE_COMMAND_H

#include "app/cli/options.h"

scree_status analyze_run(const options *options);

#endif
