/* recipe.h: the kinds of world that can be generated, and their settings. */
#ifndef SCREE_RECIPE_H
#define SCREE_RECIPE_H

#include "base/setting.h"

#define GEN_KIND_WORDS "hills|caves|islands|city"

/* A kind's number is mixed into the seed, so changing it would change every world of that kind. */
typedef enum gen_kind {
    GEN_HILLS = 0,
    GEN_CAVES = 1,
    GEN_ISLANDS = 2,
    GEN_CITY = 3,
    GEN_KINDS
} gen_kind;

typedef enum gen_setting {
    GEN_SEED,
    GEN_WIDTH,
    GEN_HEIGHT,
    GEN_DIFFICULTY,
    GEN_FLOW,
    GEN_SCALE,
    GEN_OCTAVES,
    GEN_PERSISTENCE,
    GEN_LACUNARITY,
    GEN_OFFSET_X,
    GEN_OFFSET_Y,
    GEN_FALLOFF,
    GEN_VOID_LEVEL,
    GEN_HEIGHT_CURVE,
    GEN_HEIGHT_MULTIPLIER,
    GEN_RAVINES,
    GEN_SETTINGS
} gen_setting;

typedef struct recipe {
    gen_kind kind;
    double values[GEN_SETTINGS];
} recipe;

extern const char *const gen_kind_names[GEN_KINDS];
extern const setting_def gen_settings[GEN_SETTINGS];

recipe recipe_default(gen_kind kind);
scree_status recipe_check(const recipe *checked);

/* Whether a setting has any effect on a kind of world. */
bool recipe_uses(gen_kind kind, gen_setting setting);

#endif
