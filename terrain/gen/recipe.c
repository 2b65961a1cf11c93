#include "terrain/gen/recipe.h"

#include "terrain/terrain.h"

const char *const gen_kind_names[GEN_KINDS] = {
    [GEN_HILLS] = "hills",
    [GEN_CAVES] = "caves",
    [GEN_ISLANDS] = "islands",
    [GEN_CITY] = "city",
};

const setting_def gen_settings[GEN_SETTINGS] = {
    [GEN_SEED] = {"seed", "Seed", 0, UINT32_MAX, 1, 1, "the same seed gives the same world"},
    [GEN_WIDTH] = {"size", "Width", 128, TERRAIN_MAX_SIDE, 2048, 1, "in texels, up to 2^26 in all"},
    [GEN_HEIGHT] = {"size", "Height", 64, TERRAIN_MAX_SIDE, 512, 1, NULL},
    [GEN_DIFFICULTY] = {"difficulty", "Difficulty", 0, 1, 0.5, 0.05,
                        "steeper slopes, longer jumps, and obstacles"},
    [GEN_FLOW] = {"flow", "Water, scree", 0, 1, 0.5, 0.05, "how much water and scree; 0 for none"},
    [GEN_SCALE] = {"scale", "Scale", 16, 512, 110, 1,
                   "islands: texels across the noise's largest bumps"},
    [GEN_OCTAVES] = {"octaves", "Octaves", 1, 8, 4, 1, "islands: layers of noise"},
    [GEN_PERSISTENCE] = {"persistence", "Persistence", 0, 1, 0.5, 0.05,
                         "islands: each octave's strength, as a share of the one before"},
    [GEN_LACUNARITY] = {"lacunarity", "Lacunarity", 1, 4, 2, 0.1,
                        "islands: how much finer each octave is"},
    [GEN_OFFSET_X] = {"offset", "Offset x", -100000, 100000, 0, 1,
                      "islands: texels to scroll the noise by"},
    [GEN_OFFSET_Y] = {"offset", "Offset y", -100000, 100000, 0, 1, NULL},
    [GEN_FALLOFF] = {"falloff", "Falloff", 0, 1, 0.3, 0.05,
                     "islands: how far land keeps from the frame"},
    [GEN_VOID_LEVEL] = {"void-level", "Void level", 0, 1, 0.45, 0.01,
                        "islands: there is no land where the noise is under this"},
    [GEN_HEIGHT_CURVE] = {"height-curve", "Height curve", 0.25, 4, 1.3, 0.05,
                          "islands: the power that heights are raised to"},
    [GEN_HEIGHT_MULTIPLIER] = {"height-multiplier", "Height", 0, 200, 45, 1,
                               "islands: texels that the tops rise by"},
    [GEN_RAVINES] = {"ravines", "Ravines", 0, 1, 0.4, 0.05,
                     "islands: how often a ravine splits the land"},
};

static const bool is_for_every_kind[GEN_SETTINGS] = {[GEN_SEED] = true,
                                                     [GEN_WIDTH] = true,
                                                     [GEN_HEIGHT] = true,
                                                     [GEN_DIFFICULTY] = true,
                                                     [GEN_FLOW] = true};

bool recipe_uses(gen_kind kind, gen_setting setting) {
    return kind == GEN_ISLANDS || is_for_every_kind[setting];
}

recipe recipe_default(gen_kind kind) {
    recipe made = {.kind = kind};
    for (int i = 0; i < GEN_SETTINGS; i++) {
        made.values[i] = gen_settings[i].usual;
    }
    return made;
}

scree_status recipe_check(const recipe *checked) {
    for (int i = 0; i < GEN_SETTINGS; i++) {
        TRY(status_about(gen_settings[i].label,
                         setting_check(&gen_settings[i], checked->values[i])));
    }
    return terrain_check_size((int64_t)checked->values[GEN_WIDTH],
                              (int64_t)checked->values[GEN_HEIGHT]);
}
