#include "render/terrain_shader.h"

#include "render/grain.h"
#include "render/lookup.h"
#include "render/strata.h"

/* A mipmap level is used until it has been shrunk by this much. That is enough for the camera's
 * automatic zooming never to switch levels. */
#define MOST_MINIFICATION 1.6
/* A soft picture is read without filtering when there are at least this many texels to a pixel. */
#define LEAST_UNFILTERED 0.95
/* llvmpipe cuts a draw of over 4,096 vertices in the middle of a tile, and then no longer sees that
 * the tiles are rectangles. */
enum { MOST_VERTICES_IN_DRAW = 4096 / 6 * 6 };

const backdrop no_backdrop = {.width = 1, .height = 1, .picture_count = 1};

scree_status terrain_shader_init(terrain_shader *shader, const theme *theme) {
    shader->theme = theme;
    shader->is_software = gl_is_software();
    TRY(terrain_pages_init(&shader->pages));
    shader->ground = gl_create_tiling_texture(&theme->ground);
    shader->crust = gl_create_tiling_texture(&theme->crust);
    shader->lookup = lookup_create_texture();
    shader->grain = grain_create_texture();
    lighting_init(&shader->lighting, theme);
    light_sheet_clear(&shader->water);
    variants_init(&shader->variants);
    mesh_init(&shader->mesh);
    return shader->lookup && shader->grain ? status_ok() : status_no_memory();
}

void terrain_shader_release(terrain_shader *shader) {
    variants_release(&shader->variants);
    const GLuint textures[] = {shader->ground, shader->crust, shader->lookup, shader->grain};
    glDeleteTextures(COUNT_OF(textures), textures);
    mesh_release(&shader->mesh);
    terrain_pages_release(&shader->pages);
    materials_release(&shader->materials);
    lighting_release(&shader->lighting);
    light_sheet_release(&shader->water);
    artwork_pages_release(&shader->artwork);
}

scree_status terrain_shader_load_shapes(terrain_shader *shader, const page_request *request) {
    glActiveTexture(GL_TEXTURE0);
    TRY(terrain_pages_update(&shader->pages, request));
    return materials_update(&shader->materials, request);
}

scree_status terrain_shader_load(terrain_shader *shader, const page_request *request) {
    TRY(terrain_shader_load_shapes(shader, request));
    shader->shades_artwork = lighting_applies(&shader->lighting, request->terrain);
    return artwork_pages_update(&shader->artwork, request);
}

shading_job terrain_shader_job(const terrain_shader *shader, const viewport *view,
                               const backdrop *behind, vec shift, double seconds) {
    shading_job job = {
        .view = view,
        .target = {0, 0, view->width, view->height},
        .shift = shift,
        .backdrop = behind->texture,
        .uniforms = uniforms_for_view(shader->theme, &shader->pages, behind, view, shift, seconds)};
    uniforms_set_materials(&job.uniforms, shader->theme, &shader->materials, view, shift);
    uniforms_set_artwork(&job.uniforms, &shader->artwork, view, shader->shades_artwork);
    shading_job_set_light(&job, &shader->lighting.none, &shader->lighting.none);
    shading_job_set_water(&job, &shader->lighting.none);
    return job;
}

void shading_job_set_water(shading_job *job, const light_sheet *water) {
    job->water = water->texture;
    uniforms_set_water(&job->uniforms, water, job->view);
}

void shading_job_set_light(shading_job *job, const light_sheet *darkness, const light_sheet *gain) {
    job->darkness = darkness->texture;
    job->gain = gain->texture;
    uniforms_set_light(&job->uniforms, darkness, gain, job->view);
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

static void bind_pictures(const terrain_shader *shader, const shading_job *job) {
    const theme *theme = shader->theme;
    const double pixel = viewport_units_per_pixel(job->view);
    bind_at_scale(UNIT_GROUND, GL_TEXTURE_2D, shader->ground, &theme->ground,
                  pixel / (theme->ground_size * strata_look_for(theme, pixel).enlargement),
                  theme->soft_ground);
    bind_at_scale(UNIT_CRUST, GL_TEXTURE_2D, shader->crust, &theme->crust,
                  pixel / theme->crust_size, false);
    bind_at_scale(UNIT_GRAIN, GL_TEXTURE_2D, shader->grain,
                  &(picture){GRAIN_SIDE, GRAIN_SIDE, NULL},
                  GRAIN_REPEATS * pixel / theme->material_size, false);
    gl_bind_texture(UNIT_DARKNESS, job->darkness);
    if (shader->artwork.in_use) {
        gl_bind_texture(UNIT_ARTWORK, shader->artwork.texture);
    }
    if (shader->materials.held) {
        bind_at_scale(UNIT_MATERIALS, GL_TEXTURE_2D_ARRAY, shader->materials.pictures,
                      &(picture){MATERIAL_SIDE, MATERIAL_SIDE, NULL}, pixel / theme->material_size,
                      false);
        glActiveTexture(GL_TEXTURE0 + UNIT_MASKS);
        glBindTexture(GL_TEXTURE_2D_ARRAY, shader->materials.masks);
    }
}

static scree_status prepare(terrain_shader *shader, const shading_job *job,
                            shading_mode mesh_mode) {
    if (!mesh_upload(&shader->mesh,
                     &(mesh_def){job->tiling, job->view, job->shift.x, &shader->variants, mesh_mode,
                                 shader->artwork.in_use})) {
        return status_no_memory();
    }
    glViewport(job->target.x0, job->target.y0, rect_width(job->target), rect_height(job->target));
    (job->blends ? glEnable : glDisable)(GL_BLEND);
    if (job->blends) {
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_CULL_FACE);
    gl_bind_texture(UNIT_BACKDROP, job->backdrop);
    gl_bind_texture(UNIT_DENSITY, shader->pages.density);
    gl_bind_texture(UNIT_DEPTH, shader->pages.depth);
    gl_bind_texture(UNIT_BACKING, shader->pages.backing);
    gl_bind_texture(UNIT_LOOKUP, shader->lookup);
    gl_bind_texture(UNIT_GAIN, job->gain);
    gl_bind_texture(UNIT_WATER, job->water);
    if (job->mode == SHADE_PAGED || job->mode == SHADE_PAGED_CLEAR) {
        gl_bind_texture(UNIT_GROUND, job->ground_pages);
        gl_bind_texture(UNIT_CRUST, job->behind_pages);
    } else {
        bind_pictures(shader, job);
    }
    return status_ok();
}

void terrain_shader_start_work(const terrain_shader *shader) {
    if (shader->is_software) {
        glFlush();
    }
}

static scree_status draw_variants(terrain_shader *shader, const shading_job *job) {
    const int *ends = shader->mesh.ends;
    for (int variant = 0, first = 0; variant < shader->variants.count; first = ends[variant++]) {
        if (ends[variant] > first) {
            TRY(variants_use(&shader->variants, variant, shader->theme, &job->uniforms));
        }
        for (; first < ends[variant]; first += MOST_VERTICES_IN_DRAW) {
            glDrawArrays(GL_TRIANGLES, first,
                         min_int(ends[variant] - first, MOST_VERTICES_IN_DRAW));
            shader->draw_calls++;
        }
    }
    return status_ok();
}

scree_status terrain_shader_draw(terrain_shader *shader, const shading_job *job) {
    TRY(prepare(shader, job, job->mode));
    const scree_status status = draw_variants(shader, job);
    glDisable(GL_BLEND);
    return status;
}

scree_status terrain_shader_warm(terrain_shader *shader, const shading_job *job, int variant) {
    TRY(prepare(shader, job, SHADE_MASK)); /* That mode leaves no tile out. */
    TRY(variants_use(&shader->variants, variant, shader->theme, &job->uniforms));
    glDrawArrays(GL_TRIANGLES, 0, 6 * job->tiling->rects.count);
    glDisable(GL_BLEND);
    return status_ok();
}

size_t terrain_shader_texture_bytes(const terrain_shader *shader) {
    const theme *theme = shader->theme;
    return materials_texture_bytes(&shader->materials) +
           artwork_pages_texture_bytes(&shader->artwork) +
           terrain_pages_texture_bytes(&shader->pages) +
           gl_texture_bytes(GRAIN_SIDE, GRAIN_SIDE, true) +
           lighting_texture_bytes(&shader->lighting) +
           gl_texture_bytes(LOOKUP_SIZE, LOOKUP_SIZE, false) +
           gl_texture_bytes(theme->ground.width, theme->ground.height, true) +
           gl_texture_bytes(theme->crust.width, theme->crust.height, true);
}
