#include "render/variants.h"

static const char *const samplers[UNITS + 1] = {"u_backdrop",  "u_density", "u_depth",  "u_backing",
                                                "u_ground",    "u_crust",   "u_lookup", "u_masks",
                                                "u_materials", NULL};

/* What each defines for shaders/terrain.frag. scripts/lint reads this table too. */
static const char *const settings[SHADINGS] = {
    [TILE_PLAIN] = "BACKDROP_READS=1 PLAIN",
    [TILE_SKYLINE] = "BACKDROP_READS=2",
    [TILE_DEEP] = "BACKDROP_READS=0 GROUND DEEP",
    [TILE_COATED] = "BACKDROP_READS=0 GROUND COATED",
    [TILE_SOLID] = "BACKDROP_READS=0 GROUND",
    [TILE_CRUST] = "BACKDROP_READS=0 GROUND CRUST",
    [TILE_EDGE] = "BACKDROP_READS=1 GROUND CRUST EDGE",
    [TILE_FULL] = "BACKDROP_READS=4 GROUND CRUST EDGE",
    [TILE_WALL] = "BACKDROP_READS=0 WALL",
    [TILE_WINDOW] = "BACKDROP_READS=1 WALL",
    [TILE_OPENING] = "BACKDROP_READS=4 WALL",
    [TILE_BURNT] = "BACKDROP_READS=0 GROUND CRUST WALL",
    [TILE_INNER] = "BACKDROP_READS=0 GROUND CRUST EDGE WALL",
    [TILE_ALL] = "BACKDROP_READS=4 GROUND CRUST EDGE WALL",
    [SHADING_MASK] = "BACKDROP_READS=0 GROUND CRUST EDGE MASK",
    [SHADING_CLEAR_EDGE] = "BACKDROP_READS=0 GROUND CRUST EDGE CLEAR",
    [SHADING_CLEAR_ALL] = "BACKDROP_READS=0 GROUND CRUST EDGE WALL CLEAR",
};

scree_status variants_use(variants *variants, int variant, const theme *theme,
                          const terrain_uniforms *uniforms) {
    GLuint *program = &variants->programs[variant];
    if (!*program) {
        char defines[2048] = "";
        gl_define(defines, sizeof defines, settings[variant / 2]);
        gl_define(defines, sizeof defines, variant % 2 ? "PAINTED" : "");
        uniforms_define_theme(theme, defines, sizeof defines);
        TRY(gl_build_program("terrain", defines, samplers, program));
        variants->views[variant] = glGetUniformLocation(*program, "u_view");
    }
    glUseProgram(*program);
    glUniform4fv(variants->views[variant], TERRAIN_UNIFORM_ROWS, (const float *)uniforms);
    return status_ok();
}

void variants_release(variants *variants) {
    for (int i = 0; i < VARIANTS; i++) {
        glDeleteProgram(variants->programs[i]);
    }
}
