#include "render/variants.h"

#include "render/tile_classes.h"

#include <assert.h>

static const char *const samplers[UNITS + 1] = {
    [UNIT_BACKDROP] = "u_backdrop",   [UNIT_DENSITY] = "u_density",
    [UNIT_DEPTH] = "u_depth",         [UNIT_BACKING] = "u_backing",
    [UNIT_GROUND] = "u_ground",       [UNIT_CRUST] = "u_crust",
    [UNIT_LOOKUP] = "u_lookup",       [UNIT_MASKS] = "u_masks",
    [UNIT_MATERIALS] = "u_materials", [UNITS] = NULL};

int variants_find(const variants *variants, shader_features features) {
    for (int i = 0; i < variants->count; i++) {
        if (variants->items[i].features == features) {
            return i;
        }
    }
    return NO_VARIANT;
}

static void add(variants *variants, shader_features features) {
    if (features && variants_find(variants, features) == NO_VARIANT) {
        assert(variants->count < MAX_VARIANTS);
        variants->items[variants->count++] = (variant){.features = features};
    }
}

static void add_plain_and_painted(variants *variants, shader_features features) {
    add(variants, features);
    if (features & SHADER_ANY_ROCK) {
        add(variants, features | SHADER_PAINTED);
    }
}

void variants_init(variants *variants) {
    variants->count = 0;
    for (int i = 0; i < TILE_CLASSES; i++) {
        add_plain_and_painted(variants, tile_classes[i].features);
    }
    for (int i = 0; i < TILE_CLASSES; i++) {
        add_plain_and_painted(variants, shader_features_without_backdrop(tile_classes[i].features));
    }
    add(variants, SHADER_COVERAGE);
}

scree_status variants_use(variants *variants, int index, const theme *theme,
                          const terrain_uniforms *uniforms) {
    assert(index >= 0 && index < variants->count);
    variant *used = &variants->items[index];
    if (!used->program) {
        char defines[2048] = "";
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
