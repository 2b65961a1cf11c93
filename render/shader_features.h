/* shader_features.h: the parts of the terrain shader that a variant of it can include.
 *
 * A variant is identified by its set of features, and each feature is one definition for the
 * preprocessor. The top of shaders/terrain.frag says what each of them does. */
#ifndef SCREE_SHADER_FEATURES_H
#define SCREE_SHADER_FEATURES_H

#include <stddef.h>
#include <stdint.h>

/* A set of the bits below. The empty set draws nothing. */
typedef uint32_t shader_features;

enum {
    /* A variant has at most one of these three, which say how many backdrop pictures it reads. */
    SHADER_ONE_BACKDROP = 1 << 0,
    SHADER_TWO_BACKDROPS = 1 << 1,
    SHADER_ALL_BACKDROPS = 1 << 2,

    SHADER_PLAIN = 1 << 3,
    SHADER_GROUND = 1 << 4,
    SHADER_CRUST = 1 << 5,
    SHADER_EDGE = 1 << 6,
    SHADER_WALL = 1 << 7,
    SHADER_PAINTED = 1 << 8,
    SHADER_CLEAR = 1 << 9,
    SHADER_MASK = 1 << 10,
    SHADER_PAGED = 1 << 11,
    SHADER_ARTWORK = 1 << 12,
    SHADER_LIGHT = 1 << 13,
    SHADER_WATER = 1 << 14,
    SHADER_SUBMERGED = 1 << 15,

    /* Sets that are often used together. */
    SHADER_ANY_BACKDROP = SHADER_ONE_BACKDROP | SHADER_TWO_BACKDROPS | SHADER_ALL_BACKDROPS,
    SHADER_ANY_ROCK = SHADER_GROUND | SHADER_WALL,
    SHADER_SURFACE = SHADER_GROUND | SHADER_CRUST | SHADER_EDGE,
    SHADER_COVERAGE = SHADER_SURFACE | SHADER_MASK,
};

/* Returns the features that draw the same tile with transparent air in place of the backdrop. */
shader_features shader_features_without_backdrop(shader_features features);

/* Returns the features that draw the same tile from colour pages. */
shader_features shader_features_from_pages(shader_features features);

/* Appends a #define line to `text` for each feature. */
void shader_features_define(shader_features features, char *text, size_t size);

#endif
