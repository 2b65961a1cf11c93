/* analyze_command.h: the analyze subcommand. */
#ifndef SCREE_ANALYZE_COMMAND_H
#define SCREE_ANALYZE_COMMAND_H

#include "app/cli/options.h"
#include "terrain/io/world.h"

scree_status analyze_run(const options *options);

/* Where the route's ends are not set, makes them the world's spawn and finish. */
scree_status analyze_aim_at_course(const world *world, analysis_def *def);

#endif
