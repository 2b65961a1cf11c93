/* generate.h: makes a finished world from a recipe. The same recipe always gives the same bytes. */
#ifndef SCREE_GENERATE_H
#define SCREE_GENERATE_H

#include "terrain/gen/recipe.h"
#include "terrain/terrain.h"

typedef struct gen_hooks {
    /* Fills in the built-in layer called `preset`, except for its mask. */
    scree_status (*make_layer)(layer_kind kind, const char *preset, layer *out);
    /* If set, this is told how much of the work is done, from 0 to 1. */
    void (*progress)(void *context, double share);
    void *context;
} gen_hooks;

scree_status generate(const recipe *recipe, const gen_hooks *hooks, scree_terrain **made);

#endif
