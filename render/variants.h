/* variants.h: the specialisations of the terrain shader, each built when it is first needed. */
#ifndef SCREE_VARIANTS_H
#define SCREE_VARIANTS_H

#include "render/gl.h"
#include "render/theme.h"
#include "render/tile_classes.h"
#include "render/uniforms.h"

/* The shader's texture units. */
enum {
    UNIT_BACKDROP,
    UNIT_DENSITY,
    UNIT_DEPTH,
    UNIT_BACKING,
    UNIT_GROUND,
    UNIT_CRUST,
    UNIT_LOOKUP,
    UNIT_MASKS,
    UNIT_MATERIALS,
    UNIT_ARTWORK,
    UNIT_GRAIN,
    UNIT_DARKNESS,
    UNIT_GAIN,
    UNIT_WATER,
    UNITS
};

enum { MAX_VARIANTS = 128, NO_VARIANT = -1 };

/* The ways in which a tiling can be drawn. */
typedef enum shading_mode {
    SHADE_LIVE,
    SHADE_PAGED,
    SHADE_CLEAR, /* Live, with transparent air. Colour pages and falling pieces are drawn so. */
    SHADE_PAGED_CLEAR,
    SHADE_MASK,
    SHADING_MODES
} shading_mode;

/* What a tile may have besides what its class draws. Colour pages hold the materials, and
 * everything else that reads the light has it in its class, so no mode needs both of the first
 * two. */
enum {
    EXTRA_MATERIAL = 1,
    EXTRA_MOVING_LIGHT = 1,
    EXTRA_WATER = 2,
    EXTRA_SUBMERGED = 4,
    EXTRA_SETS = 8
};

typedef struct variant {
    shader_features features;
    /* These have a bit for each shading_mode that uses the variant, without artwork and with it. */
    unsigned modes[2];
    GLuint program; /* This is 0 until the variant is first used. */
    GLint view_location;
} variant;

/* A theme's constants are compiled into the programs, so each theme needs a set of its own. */
typedef struct variants {
    variant items[MAX_VARIANTS];
    int count;
    /* The first index is whether the terrain has artwork, and the last is the tile's extras. */
    int for_tile[2][SHADING_MODES][TILE_CLASSES][EXTRA_SETS];
} variants;

/* Lists every variant that a tile can need, in the order in which they are drawn. It builds none
 * of them, so it needs no GL context. */
void variants_init(variants *variants);

/* Returns the index of the variant that draws a tile, or NO_VARIANT if the tile is left out. */
static inline int variants_choose(const variants *variants, bool has_artwork, shading_mode mode,
                                  tile_class shading, unsigned extras) {
    return variants->for_tile[has_artwork][mode][shading][extras];
}

/* Makes the variant the current program and sets its uniforms, building it on first use. */
scree_status variants_use(variants *variants, int index, const theme *theme,
                          const terrain_uniforms *uniforms);

void variants_release(variants *variants);

#endif
