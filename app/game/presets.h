/* presets.h: the worlds that need no file: the built-in level, and generated ones. */
#ifndef SCREE_PRESETS_H
#define SCREE_PRESETS_H

#include "app/game/layer_presets.h"
#include "terrain/gen/generate.h"
#include "terrain/io/world.h"

/* Opens the built-in level, with its layers and flags. */
scree_status presets_default_level(const import_options *options, world *out);

/* Generates a world, and dresses it in the built-in layers. */
scree_status presets_generate(const recipe *recipe, world *out);

#endif
