/* help.h: --help. */
#ifndef SCREE_HELP_H
#define SCREE_HELP_H

#include "app/cli/flags.h"

/* For a subcommand, this leaves out what is about the others, the window and scripts. */
void help_print(run_mode topic);

#endif
