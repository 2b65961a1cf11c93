#include "render/renderer.h"

#include "render/backdrops.h"
#include "render/lookup.h"
#include "render/mesh.h"
#include "render/uniforms.h"
#include "render/variants.h"

#include <assert.h>
#include <stdlib.h>

/* A mipmap level is used until it has been shrunk by this much. That is enough for the camera's
 * automatic zooming never to switch levels. */
#define MOST_MINIFICATION 1.6
/* A soft picture is read without filtering when there are at least this many texels to a pixel. */
#define LEAST_UNFILTERED 0.95

struct terrain_pass {
    const scree_terrain *terrain;
    const theme *theme;
    terrain_pages pages;
    materials materials;
    backdrops backdrops;
    const backdrop *backdrop; /* That of the last frame that had one. */
    bool hurried;
    int warmed; /* How many variants renderer_warm_up has been through. */
    tiling tiling;
    GLuint ground, crust, lookup;
    mesh mesh;
    variants variants;
    render_mode mode; /* The mode of the frame that is being drawn. */
    int draw_calls;
};

static scree_status create_resources(terrain_pass *renderer) {
    TRY(terrain_pages_init(&renderer->pages));
    renderer->ground = gl_create_tiling_texture(&renderer->theme->ground);
    renderer->crust = gl_create_tiling_texture(&renderer->theme->crust);
    renderer->lookup = lookup_create_texture();

    variants_init(&renderer->variants);
    mesh_init(&renderer->mesh);
    return renderer->lookup ? status_ok() : status_no_memory();
}

scree_status renderer_create(const scree_terrain *terrain, const theme *theme,
                             terrain_pass **made) {
    terrain_pass *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        return status_no_memory();
    }
    renderer->terrain = terrain;
    renderer->theme = theme;
    const scree_status status = create_resources(renderer);
    if (status.code) {
        renderer_destroy(renderer);
        return status;
    }
    *made = renderer;
    return status;
}

void renderer_destroy(terrain_pass *renderer) {
    if (!renderer) {
        return;
    }
    variants_release(&renderer->variants);
    const GLuint textures[] = {renderer->ground, renderer->crust, renderer->lookup};
    glDeleteTextures(COUNT_OF(textures), textures);
    mesh_release(&renderer->mesh);
    terrain_pages_release(&renderer->pages);
    materials_release(&renderer->materials);
    backdrops_release(&renderer->backdrops);
    tiling_release(&renderer->tiling);
    free(renderer);
}

void renderer_set_terrain(terrain_pass *renderer, const scree_terrain *terrain) {
    renderer->terrain = terrain;
    page_cache_forget(&renderer->pages.cache);
    materials_forget_masks(&renderer->materials);
}

void renderer_set_hurried(terrain_pass *renderer, bool hurried) {
    renderer->hurried = hurried;
}

scree_status renderer_set_material(terrain_pass *renderer, int index, const uint8_t *rgba) {
    return materials_set_picture(&renderer->materials, index, rgba);
}

/* The zoom is the same all over the screen, so the level is chosen here and not for each pixel. */
static void bind_at_scale(int unit, GLenum target, GLuint texture, const picture *source,
                          double repeats_per_pixel, bool is_soft) {
    const double shrink = repeats_per_pixel * source->width;
    int level = 0;
    while (shrink > MOST_MINIFICATION * (1 << level) &&
           max_int(source->width, source->height) >> level > 1) {
        level++;
    }
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(target, texture);
    const GLint filter =
        is_soft && shrink >= LEAST_UNFILTERED * (1 << level) ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_BASE_LEVEL, level);
}

static void set_state(const terrain_pass *renderer, const viewport *view) {
    const theme *theme = renderer->theme;
    const double pixel = viewport_units_per_pixel(view);
    glViewport(0, 0, view->width, view->height);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_CULL_FACE);
    gl_bind_texture(UNIT_BACKDROP, renderer->backdrop ? renderer->backdrop->texture : 0);
    gl_bind_texture(UNIT_DENSITY, renderer->pages.density);
    gl_bind_texture(UNIT_DEPTH, renderer->pages.depth);
    gl_bind_texture(UNIT_BACKING, renderer->pages.backing);
    gl_bind_texture(UNIT_LOOKUP, renderer->lookup);

    bind_at_scale(UNIT_GROUND, GL_TEXTURE_2D, renderer->ground, &theme->ground,
                  pixel / theme->ground_size, theme->soft_ground);
    bind_at_scale(UNIT_CRUST, GL_TEXTURE_2D, renderer->crust, &theme->crust,
                  pixel / theme->crust_size, false);
    if (renderer->materials.count > 0) {
        bind_at_scale(UNIT_MATERIALS, GL_TEXTURE_2D_ARRAY, renderer->materials.pictures,
                      &(picture){MATERIAL_SIDE, MATERIAL_SIDE, NULL}, pixel / MATERIAL_UNITS,
                      false);
        glActiveTexture(GL_TEXTURE0 + UNIT_MASKS);
        glBindTexture(GL_TEXTURE_2D_ARRAY, renderer->materials.masks);
    }
}

/* The reference draws every tile as one that may hold anything, so it changes the style too. */
static shader_features features_for(const terrain_pass *renderer, tile_style *style) {
    if (renderer->mode == RENDER_MASK) {
        return SHADER_COVERAGE;
    }
    if (renderer->mode == RENDER_REFERENCE) {
        *style =
            (tile_style){TILE_ALL, .materials = (uint8_t)((1 << renderer->materials.count) - 1)};
    }
    const shader_features features =
        tile_classes[style->shading].features | (style->materials ? SHADER_PAINTED : 0);
    return renderer->mode == RENDER_CLEAR ? shader_features_without_backdrop(features) : features;
}

static int choose_variant(const void *context, tile_style *style) {
    const terrain_pass *renderer = context;
    const shader_features features = features_for(renderer, style);
    const int index = variants_find(&renderer->variants, features);
    assert(index != NO_VARIANT || !features);
    return index;
}

static scree_status draw_tiles(terrain_pass *renderer, const terrain_uniforms *uniforms) {
    const int *ends = renderer->mesh.ends;
    if (renderer->mode == RENDER_CLEAR) {
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    renderer->draw_calls = 0;
    for (int variant = 0, first = 0; variant < renderer->variants.count; first = ends[variant++]) {
        if (ends[variant] > first) {
            TRY(variants_use(&renderer->variants, variant, renderer->theme, uniforms));
            glDrawArrays(GL_TRIANGLES, first, ends[variant] - first);
            /* A software renderer can start on the first variant while this thread sets up the
             * rest. Flushing more often than this gains nothing. */
            if (first == 0) {
                glFlush();
            }
            renderer->draw_calls++;
        }
    }
    return status_ok();
}

static scree_status draw(terrain_pass *renderer, const scree_terrain *terrain, vec shift,
                         const viewport *view, double seconds, render_mode mode) {
    const bool guest = terrain != renderer->terrain;
    static const backdrop nothing = {.width = 1, .height = 1, .picture_count = 1};
    const backdrop *behind = &nothing;
    glActiveTexture(GL_TEXTURE0);
    terrain_pages_update(&renderer->pages, terrain, guest, view);
    TRY(materials_update(&renderer->materials, terrain, guest, view));
    if (mode != RENDER_CLEAR) {
        TRY(backdrops_choose(&renderer->backdrops, renderer->theme, terrain, view,
                             renderer->hurried, &behind));
        renderer->backdrop = behind;
    }
    terrain_uniforms uniforms =
        uniforms_for_view(renderer->theme, &renderer->pages, behind, view, shift, seconds);
    uniforms_set_materials(&uniforms, &renderer->materials, view, shift);
    renderer->mode = mode;
    if (!tiling_build(&renderer->tiling, &renderer->pages, &renderer->materials, behind, view,
                      uniforms_limits(&uniforms)) ||
        !mesh_upload(&renderer->mesh,
                     &(mesh_def){&renderer->tiling, view, shift.x, choose_variant, renderer})) {
        return status_no_memory();
    }
    set_state(renderer, view);
    const scree_status status = draw_tiles(renderer, &uniforms);
    glDisable(GL_BLEND);
    return status;
}

scree_status renderer_draw(terrain_pass *renderer, const viewport *view, double seconds,
                           render_mode mode) {
    return draw(renderer, renderer->terrain, (vec){0, 0}, view, seconds, mode);
}

scree_status renderer_draw_piece(terrain_pass *renderer, const scree_terrain *piece, vec origin,
                                 const viewport *view) {
    return draw(renderer, piece, origin, view, 0, RENDER_CLEAR);
}

/* Whether RENDER_LIVE can use a variant on the terrain as it now is. */
static bool is_worth_warming(const terrain_pass *renderer, shader_features features) {
    if (features & (SHADER_CLEAR | SHADER_MASK)) {
        return false;
    }
    return !(features & SHADER_PAINTED) || renderer->materials.count > 0;
}

scree_status renderer_warm_up(terrain_pass *renderer, const viewport *view, render_mode mode,
                              double *share_done) {
    if (renderer->warmed == 0) {
        TRY(renderer_draw(renderer, view, 0, mode));
    }
    const int variant = min_int(renderer->warmed++, renderer->variants.count - 1);
    *share_done = (variant + 1.0) / renderer->variants.count;
    const terrain_uniforms uniforms = uniforms_for_view(renderer->theme, &renderer->pages,
                                                        renderer->backdrop, view, (vec){0, 0}, 0);
    glBindVertexArray(renderer->mesh.array);
    /* llvmpipe compiles a program again for each texture filter, and the filter depends on the
     * zoom, so this draws at two zooms. */
    for (int times = 1;
         times <= 2 && is_worth_warming(renderer, renderer->variants.items[variant].features);
         times++) {
        set_state(renderer, &(viewport){view->centre, (double)view->height / times, view->width,
                                        view->height});
        TRY(variants_use(&renderer->variants, variant, renderer->theme, &uniforms));
        glDrawArrays(GL_TRIANGLES, 0, 6);
    }
    return status_ok();
}

render_stats renderer_stats(const terrain_pass *renderer) {
    const theme *theme = renderer->theme;
    const size_t bytes = materials_texture_bytes(&renderer->materials) +
                         terrain_pages_texture_bytes() +
                         gl_texture_bytes(LOOKUP_SIZE, LOOKUP_SIZE, false) +
                         backdrops_texture_bytes(&renderer->backdrops) +
                         gl_texture_bytes(theme->ground.width, theme->ground.height, true) +
                         gl_texture_bytes(theme->crust.width, theme->crust.height, true);
    const upload_count density = renderer->pages.uploads;
    const upload_count masks = renderer->materials.uploads;
    return (render_stats){
        renderer->draw_calls, {density.calls + masks.calls, density.texels + masks.texels}, bytes};
}

const tiling *renderer_tiling(const terrain_pass *renderer) {
    return &renderer->tiling;
}
