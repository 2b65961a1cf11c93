#include "app/bench/baselines.h"

#include "base/array.h"
#include "render/backdrop_paint.h"
#include "render/gl.h"

#include <stdio.h>
#include <stdlib.h>

/* These number the texture units. The first five also index `u_maps` in shaders/baseline.vert. */
enum { SKY = 0, PARALLAX = 1, GROUND = 2, DENSITY = 3, CRUST = 4, MIX = 5, TEXTURES };
enum { MAPS = 5 };
static const char *const samplers[] = {
    [SKY] = "u_sky",     [PARALLAX] = "u_parallax", [GROUND] = "u_ground", [DENSITY] = "u_density",
    [CRUST] = "u_crust", [MIX] = "u_mix",           [TEXTURES] = NULL};

/* The values of PASS in shaders/baseline.frag. */
enum { PASS_CLASSIC = 0, PASS_SKY = 1, PASS_PARALLAX = 2, PASS_GROUND = 3, PASS_CRUST = 4, PASSES };

/* These are all powers of two, which software samplers wrap fastest. */
enum {
    SKY_SIDE = 512,
    PARALLAX_WIDTH = 2048,
    PARALLAX_HEIGHT = 256,
    MIX_SIDE = 256,
    DENSITY_SIDE = 1024
};

struct baselines {
    const theme *theme;
    GLuint textures[TEXTURES], programs[PASSES];
    GLuint vertex_array;
    uint8_t scratch[PARALLAX_WIDTH * PARALLAX_HEIGHT * 4];
};

static GLuint from_scratch(const baselines *baselines, gl_texture_def def) {
    def.pixels = baselines->scratch;
    def.smooth = true;
    return gl_create_texture(&def);
}

/* The table's x axis is the density, and its y axis is the crust texture. Red is the ground's
 * share of the colour, and green is the crust's. */
static void paint_mix_table(uint8_t *rgba) {
    for (int y = 0; y < MIX_SIDE; y++) {
        for (int x = 0; x < MIX_SIDE; x++, rgba += 4) {
            const double density = (x + 0.5) / MIX_SIDE;
            const double inner = 0.68 + 0.3 * y / MIX_SIDE;
            const double ground = smoothstep(0.49, 0.51, density);
            rgba[0] = (uint8_t)(255 * ground);
            rgba[1] = (uint8_t)(255 * ground * smoothstep(inner + 0.01, inner - 0.01, density));
        }
    }
}

static scree_status create_textures(baselines *baselines) {
    const theme *theme = baselines->theme;
    GLuint *textures = baselines->textures;
    uint8_t *scratch = baselines->scratch;
    bool painted =
        backdrop_paint_sky(&theme->sky, SKY_SIDE, SKY_SIDE, scratch, SKY_SIDE, &(twinkles){0});
    textures[SKY] =
        from_scratch(baselines, (gl_texture_def){.width = SKY_SIDE, .height = SKY_SIDE});
    painted = painted && backdrop_paint_ridge(&theme->ridges[0].strip, PARALLAX_WIDTH,
                                              PARALLAX_HEIGHT, scratch);
    textures[PARALLAX] = from_scratch(
        baselines, (gl_texture_def){PARALLAX_WIDTH, PARALLAX_HEIGHT, .repeat_x = true});
    textures[GROUND] = gl_create_texture(
        &(gl_texture_def){theme->ground.width, theme->ground.height, theme->ground.rgba,
                          .smooth = true, .repeat_x = true, .repeat_y = true});
    textures[DENSITY] = from_scratch(
        baselines, (gl_texture_def){DENSITY_SIDE, DENSITY_SIDE, .single_channel = true});

    const int side = min_int(min_int(theme->crust.width, theme->crust.height), SKY_SIDE);
    for (int i = 0; i < side * side; i++) {
        scratch[i] = picture_at(&theme->crust, i % side, i / side)[3];
    }
    textures[CRUST] = from_scratch(baselines, (gl_texture_def){side, side, .single_channel = true,
                                                               .repeat_x = true, .repeat_y = true});
    paint_mix_table(scratch);
    textures[MIX] = from_scratch(baselines, (gl_texture_def){MIX_SIDE, MIX_SIDE, .mipmaps = true});
    return painted ? status_ok() : status_no_memory();
}

scree_status baselines_create(const theme *theme, baselines **made) {
    baselines *fresh = *made = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    fresh->theme = theme;
    glGenVertexArrays(1, &fresh->vertex_array);
    for (int pass = 0; pass < PASSES; pass++) {
        char defines[32];
        snprintf(defines, sizeof defines, "#define PASS %d\n", pass);
        TRY(gl_build_program("baseline", defines, samplers, &fresh->programs[pass]));
    }
    return create_textures(fresh);
}

void baselines_destroy(baselines *baselines) {
    if (baselines) {
        for (int pass = 0; pass < PASSES; pass++) {
            glDeleteProgram(baselines->programs[pass]);
        }
        glDeleteTextures(TEXTURES, baselines->textures);
        glDeleteVertexArrays(1, &baselines->vertex_array);
        free(baselines);
    }
}

/* Gives the screen's texture coordinates, with their span in [0] and [1] and their origin in [2]
 * and [3]. */
static void set_map(float map[4], box seen, vec origin, double units) {
    map[0] = (float)((seen.x1 - seen.x0) / units);
    map[1] = (float)((seen.y1 - seen.y0) / units);
    map[2] = (float)fraction((seen.x0 - origin.x) / units);
    map[3] = (float)fraction((seen.y0 - origin.y) / units);
}

void baselines_prepare(baselines *baselines, const scree_terrain *terrain, const viewport *view) {
    const theme *theme = baselines->theme;
    const box seen = viewport_bounds(view);
    rect texels = rect_grow(box_cells(seen, terrain->texel_size), 1);
    texels = rect_intersect(
        texels, (rect){texels.x0, texels.y0, texels.x0 + DENSITY_SIDE, texels.y0 + DENSITY_SIDE});
    for (int i = 0; i < TEXTURES; i++) {
        gl_bind_texture(i, baselines->textures[i]);
    }
    grid_read(terrain->density, texels, baselines->scratch, rect_width(texels));
    glActiveTexture(GL_TEXTURE0 + DENSITY);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, rect_width(texels), rect_height(texels), GL_RED,
                    GL_UNSIGNED_BYTE, baselines->scratch);

    const theme_ridge *ridge = &theme->ridges[0];
    float maps[MAPS][4] = {
        [SKY] = {1, 1, 0, 0},
        [PARALLAX] = {0.5F, (float)(1 / ridge->height),
                      (float)fraction(view->centre.x * ridge->parallax / ridge->strip.width),
                      (float)(1 - ridge->top / ridge->height)}};
    set_map(maps[GROUND], seen, (vec){0, 0}, theme->ground_size);
    set_map(maps[CRUST], seen, (vec){0, 0}, theme->crust_size);
    set_map(maps[DENSITY], seen, vec_scale((vec){texels.x0, texels.y0}, terrain->texel_size),
            DENSITY_SIDE * terrain->texel_size);
    for (int pass = 0; pass < PASSES; pass++) {
        glUseProgram(baselines->programs[pass]);
        glUniform4fv(glGetUniformLocation(baselines->programs[pass], "u_maps"), COUNT_OF(maps),
                     (const float *)maps);
    }
    glViewport(0, 0, view->width, view->height);
    glBindVertexArray(baselines->vertex_array);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_pass(const baselines *baselines, int pass) {
    glUseProgram(baselines->programs[pass]);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void baselines_draw(const baselines *baselines, baseline which) {
    draw_pass(baselines, which == BASELINE_CLASSIC ? PASS_CLASSIC : PASS_SKY);
    if (which == BASELINE_MULTIPASS) {
        glEnable(GL_BLEND);
        draw_pass(baselines, PASS_PARALLAX);
        draw_pass(baselines, PASS_GROUND);
        draw_pass(baselines, PASS_CRUST);
        glDisable(GL_BLEND);
    }
}
