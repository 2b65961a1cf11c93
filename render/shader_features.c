#include "render/shader_features.h"

#include "base/array.h"
#include "base/text.h"

#include <assert.h>
#include <string.h>

static const struct {
    shader_features feature;
    const char *definition;
} definitions[] = {
    {SHADER_ONE_BACKDROP, "BACKDROP_READS 1"},
    {SHADER_TWO_BACKDROPS, "BACKDROP_READS 2"},
    {SHADER_ALL_BACKDROPS, "BACKDROP_READS 4"},
    {SHADER_PLAIN, "PLAIN"},
    {SHADER_GROUND, "GROUND"},
    {SHADER_CRUST, "CRUST"},
    {SHADER_EDGE, "EDGE"},
    {SHADER_WALL, "WALL"},
    {SHADER_PAINTED, "PAINTED"},
    {SHADER_CLEAR, "CLEAR"},
    {SHADER_MASK, "MASK"},
    {SHADER_PAGED, "PAGED"},
    {SHADER_ARTWORK, "ARTWORK"},
    {SHADER_LIGHT, "LIGHT"},
    {SHADER_WATER, "WATER"},
    {SHADER_SUBMERGED, "SUBMERGED"},
};

shader_features shader_features_without_backdrop(shader_features features) {
    if (!(features & SHADER_ANY_ROCK)) {
        return 0;
    }
    if (!(features & (SHADER_ANY_BACKDROP | SHADER_CRUST))) {
        return features;
    }
    /* All tiles with crust share the variants of the surface, which makes for fewer to compile. */
    return (features & ~(shader_features)SHADER_ANY_BACKDROP) | SHADER_CLEAR |
           (features & SHADER_GROUND ? SHADER_SURFACE : 0);
}

shader_features shader_features_from_pages(shader_features features) {
    if (!(features & SHADER_ANY_ROCK)) {
        return features;
    }
    return (features &
            ~(shader_features)(SHADER_CRUST | SHADER_PAINTED | SHADER_ARTWORK | SHADER_LIGHT)) |
           SHADER_PAGED;
}

void shader_features_define(shader_features features, char *text, size_t size) {
    for (int i = 0; i < COUNT_OF(definitions); i++) {
        if (features & definitions[i].feature) {
            text_append(text, size, "#define %s\n", definitions[i].definition);
        }
    }
    assert(strlen(text) + 1 < size);
}
