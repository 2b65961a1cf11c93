/* generator.h: the generate subcommand. */
#ifndef SCREE_GENERATOR_H
#define SCREE_GENERATOR_H

#include "app/options.h"

scree_status generator_run(const options *options);

#endif
