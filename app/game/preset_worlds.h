/* preset_worlds.h: the worlds that need no file: the built-in level, generated ones and blank
 * ones. */
#ifndef SCREE_PRESET_WORLDS_H
#define SCREE_PRESET_WORLDS_H

#include "app/game/layer_presets.h"
#include "terrain/gen/generate.h"
#include "terrain/io/world.h"

/* Opens the built-in level, with its layers and flags. */
scree_status preset_world_default(const import_options *options, world *out);

/* Generates a world, and dresses it in the built-in layers. */
scree_status preset_world_generate(const recipe *recipe, world *out);

/* Makes level ground under an empty sky, with the texel size of `like`, which may be NULL. */
scree_status preset_world_blank(const world *like, int width, int height, world *out);

#endif
