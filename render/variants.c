#include "render/variants.h"

#include <assert.h>

static const char *const samplers[UNITS + 1] = {
    [UNIT_BACKDROP] = "u_backdrop", [UNIT_DENSITY] = "u_density", [UNIT_DEPTH] = "u_depth",
    [UNIT_BACKING] = "u_backing",   [UNIT_GROUND] = "u_ground",   [UNIT_CRUST] = "u_crust",
    [UNIT_LOOKUP] = "u_lookup",     [UNIT_MASKS] = "u_masks",     [UNIT_MATERIALS] = "u_materials",
    [UNIT_ARTWORK] = "u_artwork",   [UNIT_GRAIN] = "u_grain",     [UNIT_DARKNESS] = "u_darkness",
    [UNIT_GAIN] = "u_gain",         [UNIT_WATER] = "u_water",     [UNITS] = NULL};

/* Every variant takes time to compile, so the rarer sets of extras share one. */
static shader_features with_extras_from_pages(shader_features paged, unsigned extras) {
    const bool has_rock = paged & SHADER_ANY_ROCK,
               is_solid = (paged & SHADER_GROUND) && !(paged & SHADER_EDGE);
    if (!has_rock) {
        const shader_features sky = paged & SHADER_PLAIN ? SHADER_ONE_BACKDROP
                                    : paged              ? SHADER_ALL_BACKDROPS
                                                         : SHADER_CLEAR;
        return extras & EXTRA_WATER ? sky | SHADER_PAGED | SHADER_WATER : paged;
    }
    if (extras && (paged & (SHADER_ALL_BACKDROPS | SHADER_CLEAR))) {
        return paged | SHADER_LIGHT | SHADER_WATER;
    }
    return paged | (extras & EXTRA_MOVING_LIGHT ? SHADER_LIGHT : 0) |
           (extras & EXTRA_WATER && !is_solid ? SHADER_WATER : 0);
}

static shader_features features_for(shading_mode mode, tile_class shading, bool has_artwork,
                                    unsigned extras) {
    extras &= extras & EXTRA_WATER ? extras : ~(unsigned)EXTRA_SUBMERGED;
    const bool is_wet_and_live = mode == SHADE_LIVE && (extras & EXTRA_WATER);
    shading = is_wet_and_live ? TILE_ALL : shading;
    const shader_features on_rock =
        (extras & EXTRA_MATERIAL ? SHADER_PAINTED : 0) | (has_artwork ? SHADER_ARTWORK : 0);
    const shader_features live =
        tile_classes[shading].features | (tile_class_has_rock(shading) ? on_rock : 0);
    switch (mode) {
    case SHADE_PAGED:
        return with_extras_from_pages(shader_features_from_pages(live), extras) |
               (extras == (EXTRA_WATER | EXTRA_SUBMERGED) && tile_class_is_copy(shading)
                    ? SHADER_SUBMERGED
                    : 0);
    case SHADE_CLEAR:
        return shader_features_without_backdrop(live);
    case SHADE_PAGED_CLEAR:
        return with_extras_from_pages(
            shader_features_from_pages(shader_features_without_backdrop(live)), extras);
    case SHADE_MASK:
        return SHADER_COVERAGE;
    default:
        return live | (is_wet_and_live ? SHADER_WATER : 0);
    }
}

static int find_or_add(variants *variants, shader_features features, bool has_artwork,
                       shading_mode mode) {
    int index = 0;
    while (index < variants->count && variants->items[index].features != features) {
        index++;
    }
    if (index == variants->count) {
        assert(variants->count < MAX_VARIANTS);
        variants->items[variants->count++] = (variant){.features = features};
    }
    variants->items[index].modes[has_artwork] |= 1U << mode;
    return index;
}

static void list_variants(variants *variants, bool has_artwork) {
    for (shading_mode mode = 0; mode < SHADING_MODES; mode++) {
        for (tile_class shading = 0; shading < TILE_CLASSES; shading++) {
            for (unsigned extras = 0; extras < EXTRA_SETS; extras++) {
                const shader_features features = features_for(mode, shading, has_artwork, extras);
                variants->for_tile[has_artwork][mode][shading][extras] =
                    features ? find_or_add(variants, features, has_artwork, mode) : NO_VARIANT;
            }
        }
    }
}

void variants_init(variants *variants) {
    variants->count = 0;
    list_variants(variants, false);
    list_variants(variants, true);
}

scree_status variants_use(variants *variants, int index, const theme *theme,
                          const terrain_uniforms *uniforms) {
    assert(index >= 0 && index < variants->count);
    variant *used = &variants->items[index];
    if (!used->program) {
        char defines[4096] = "";
        shader_features_define(used->features, defines, sizeof defines);
        uniforms_define_theme(theme, defines, sizeof defines);
        TRY(gl_build_program("terrain", defines, samplers, &used->program));
        used->view_location = glGetUniformLocation(used->program, "u_view");
    }
    glUseProgram(used->program);
    glUniform4fv(used->view_location, TERRAIN_UNIFORM_ROWS, (const float *)uniforms);
    return status_ok();
}

void variants_release(variants *variants) {
    for (int i = 0; i < variants->count; i++) {
        glDeleteProgram(variants->items[i].program);
    }
}
