/* variants.h: the specialisations of the terrain shader, each built when it is first needed. */
#ifndef SCREE_VARIANTS_H
#define SCREE_VARIANTS_H

#include "render/gl.h"
#include "render/theme.h"
#include "render/tiles.h"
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
    UNITS
};

/* A tile's class is a shading, and so are these. */
enum { SHADING_MASK = TILE_CLASSES, SHADING_CLEAR_EDGE, SHADING_CLEAR_ALL, SHADINGS };
enum { VARIANTS = 2 * SHADINGS };

static inline int variant_of(int shading, bool painted) {
    return 2 * shading + painted;
}

/* Zero-initialise, and use with one look only. */
typedef struct variants {
    GLuint programs[VARIANTS];
    GLint views[VARIANTS]; /* Their uniforms. */
} variants;

scree_status variants_use(variants *variants, int variant, const theme *theme,
                          const terrain_uniforms *uniforms);
void variants_release(variants *variants);

#endif
