/* tile_classes.h: the kinds of screen tile, and the features of the shader that each needs. */
#ifndef SCREE_TILE_CLASSES_H
#define SCREE_TILE_CLASSES_H

#include "render/shader_features.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum tile_class {
    TILE_PLAIN,   /* Air, where one backdrop picture can be copied. */
    TILE_SKYLINE, /* Air, with one backdrop picture over another, or with a star that twinkles. */
    TILE_RIDGES,  /* Air, with any number of backdrop pictures. */
    TILE_SOLID,   /* Ground that is too deep for the crust. */
    TILE_DIM,     /* The same, where there is darkness or light from a lamp. */
    TILE_CRUST,   /* Ground with crust, clear of the surface. */
    TILE_EDGE,    /* The surface, with one backdrop picture behind it. */
    TILE_FULL,    /* The surface, with any number of backdrop pictures behind it. */
    TILE_WALL,    /* Air, with the back wall behind all of it. */
    TILE_OPENING, /* Air, where the backdrop shows past the wall or through its windows. */
    /* Ground that is scorched or in the dark, or a surface with the wall behind all of it. */
    TILE_INNER,
    TILE_ALL, /* Anything at all, drawn by the unspecialised shader. */
    TILE_CLASSES
} tile_class;

typedef struct tile_class_row {
    const char *name;
    shader_features features; /* A tile in which a material shows also gets SHADER_PAINTED. */
    uint32_t tint;            /* The class's colour in the debug view, as 0xRRGGBB. */
} tile_class_row;

extern const tile_class_row tile_classes[TILE_CLASSES];

/* Whether the class is air that is only copied, when it is drawn from colour pages. */
static inline bool tile_class_is_copy(tile_class shading) {
    return shading == TILE_PLAIN || shading == TILE_WALL;
}

/* Whether the class draws ground or back wall, and so has strata and can show materials. */
static inline bool tile_class_has_rock(tile_class shading) {
    return tile_classes[shading].features & SHADER_ANY_ROCK;
}

#endif
