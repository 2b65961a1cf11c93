#include "render/renderer.h"

#include "render/backdrops.h"
#include "render/colour_tiles.h"
#include "render/colour_upkeep.h"
#include "render/colour_views.h"
#include "render/strata.h"
#include "render/warm_up.h"

#include <stdlib.h>

/* Live tiles are larger than those drawn from pages, because each one costs far more to class. */
enum { LIVE_TILES_UP_THE_SCREEN = 45 };

struct terrain_pass {
    const scree_terrain *terrain;
    terrain_shader shader;
    backdrops backdrops;
    colour_views colour_views;
    colour_upkeep upkeep;
    tiling tiling; /* The last frame's. */
    bool hurried;
    int warmed[2]; /* How many variants renderer_warm_up has readied, without artwork and with it.
                    */
};

/* How each mode is shaded, and how it is when the driver cannot hold colour pages. */
static const struct {
    shading_mode usual, without_pages;
} shadings[] = {
    [RENDER_PAGED] = {SHADE_PAGED, SHADE_LIVE},        [RENDER_LIVE] = {SHADE_LIVE, SHADE_LIVE},
    [RENDER_REFERENCE] = {SHADE_LIVE, SHADE_LIVE},     [RENDER_MASK] = {SHADE_MASK, SHADE_MASK},
    [RENDER_CLEAR] = {SHADE_PAGED_CLEAR, SHADE_CLEAR},
};

scree_status renderer_create(const scree_terrain *terrain, const theme *theme,
                             terrain_pass **made) {
    terrain_pass *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        return status_no_memory();
    }
    renderer->terrain = terrain;
    const scree_status status = terrain_shader_init(&renderer->shader, theme);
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
    terrain_shader_release(&renderer->shader);
    backdrops_release(&renderer->backdrops);
    colour_views_release(&renderer->colour_views);
    colour_upkeep_release(&renderer->upkeep);
    tiling_release(&renderer->tiling);
    free(renderer);
}

void renderer_set_terrain(terrain_pass *renderer, const scree_terrain *terrain) {
    renderer->terrain = terrain;
    page_cache_forget(&renderer->shader.pages.cache);
    materials_forget_masks(&renderer->shader.materials);
    artwork_pages_forget(&renderer->shader.artwork);
    colour_views_forget(&renderer->colour_views);
}

void renderer_set_hurried(terrain_pass *renderer, bool hurried) {
    renderer->hurried = hurried;
}

scree_status renderer_set_material(terrain_pass *renderer, int index, const uint8_t *rgba) {
    return materials_set_picture(&renderer->shader.materials, index, rgba);
}

/* What one call has been asked to draw. */
typedef struct drawing {
    const scree_terrain *terrain;
    const viewport *view;
    const backdrop *behind;
    render_mode mode;
    shading_mode shading;
    vec shift;
    double seconds;
    bool blends;
} drawing;

static shading_job job_for(const terrain_pass *renderer, const drawing *asked) {
    shading_job job = terrain_shader_job(&renderer->shader, asked->view, asked->behind,
                                         asked->shift, asked->seconds);
    job.mode = asked->shading;
    job.blends = asked->blends;
    job.tiling = &renderer->tiling;
    return job;
}

/* The reference draws every tile as one that may hold anything. */
static void class_as_anything(tiling *tiling, int material_count) {
    for (int i = 0; i < tiling->rects.count; i++) {
        tiling->rects.items[i].style =
            (tile_style){TILE_ALL, .materials = (uint8_t)((1 << material_count) - 1)};
    }
}

static scree_status draw_live(terrain_pass *renderer, const drawing *asked) {
    terrain_shader *shader = &renderer->shader;
    const viewport *view = asked->view;
    const double pixel = viewport_units_per_pixel(view);
    TRY(terrain_shader_load(
        shader, &(page_request){asked->terrain, asked->terrain != renderer->terrain,
                                viewport_bounds(view), pixel, view->width, view->height}));
    const shading_job job = job_for(renderer, asked);
    tile_grid *screen = &renderer->tiling.screen;
    if (!tile_grid_begin(screen, view->width, view->height,
                         tiling_tile_pixels(view->height, LIVE_TILES_UP_THE_SCREEN))) {
        return status_no_memory();
    }
    tile_features_mark_ground(screen, &shader->pages, view, uniforms_limits(&job.uniforms));
    tile_features_mark_materials(screen, &shader->materials, view, 0);
    tile_features_mark_stars(screen, asked->behind);
    if (!tiling_merge(&renderer->tiling, &(tiling_def){asked->behind, view->width, view->height,
                                                       strata_strip_tiles(screen->size, pixel),
                                                       .has_holes = shader->materials.has_holes})) {
        return status_no_memory();
    }
    if (asked->mode == RENDER_REFERENCE) {
        class_as_anything(&renderer->tiling, shader->materials.count);
    }
    return terrain_shader_draw(shader, &job);
}

static scree_status update_colour_pages(terrain_pass *renderer, const viewport *view,
                                        colour_pages **updated) {
    *updated = colour_views_choose(&renderer->colour_views, view);
    TRY(colour_pages_follow(*updated, view, renderer->terrain));
    return colour_upkeep_run(&renderer->upkeep, &renderer->shader, *updated, renderer->terrain,
                             renderer->hurried);
}

static scree_status draw_from_pages(terrain_pass *renderer, const drawing *asked) {
    const framebuffer_binding callers = target_binding();
    colour_pages *pages = NULL;
    const scree_status status = update_colour_pages(renderer, asked->view, &pages);
    target_restore_binding(callers);
    TRY(status);
    shading_job job = job_for(renderer, asked);
    if (!colour_tiles_build(pages, asked->behind, &renderer->tiling, &job)) {
        return status_no_memory();
    }
    return terrain_shader_draw(&renderer->shader, &job);
}

static shading_mode shading_for(const viewport *view, render_mode mode) {
    return colour_pages_are_possible(view) ? shadings[mode].usual : shadings[mode].without_pages;
}

static scree_status choose_backdrop(terrain_pass *renderer, const viewport *view, render_mode mode,
                                    const backdrop **chosen) {
    glActiveTexture(GL_TEXTURE0);
    *chosen = &no_backdrop;
    if (mode == RENDER_CLEAR) {
        return status_ok();
    }
    return backdrops_choose(&renderer->backdrops, renderer->shader.theme, renderer->terrain, view,
                            renderer->hurried, chosen);
}

scree_status renderer_draw(terrain_pass *renderer, const viewport *view, double seconds,
                           render_mode mode) {
    terrain_shader *shader = &renderer->shader;
    shader->pages.uploads = shader->materials.uploads = shader->artwork.uploads = (upload_count){0};
    shader->draw_calls = renderer->upkeep.baked = renderer->upkeep.rough = 0;
    drawing asked = {renderer->terrain,  view,
                     .mode = mode,       .shading = shading_for(view, mode),
                     .seconds = seconds, .blends = mode == RENDER_CLEAR};
    TRY(choose_backdrop(renderer, view, mode, &asked.behind));
    const bool paged = asked.shading == SHADE_PAGED || asked.shading == SHADE_PAGED_CLEAR;
    return paged ? draw_from_pages(renderer, &asked) : draw_live(renderer, &asked);
}

scree_status renderer_draw_piece(terrain_pass *renderer, const scree_terrain *piece, vec origin,
                                 const viewport *view) {
    return draw_live(renderer, &(drawing){piece, view, &no_backdrop, RENDER_CLEAR, SHADE_CLEAR,
                                          .shift = origin});
}

scree_status renderer_warm_up(terrain_pass *renderer, const viewport *view, render_mode mode,
                              double *share_done) {
    const backdrop *behind = NULL;
    TRY(choose_backdrop(renderer, view, mode, &behind));
    /* Loading one page gives the uniforms a cell size. */
    TRY(terrain_shader_load(&renderer->shader,
                            &(page_request){renderer->terrain,
                                            .area = box_around(view->centre, view->centre, 0),
                                            .pixel = viewport_units_per_pixel(view)}));
    int steps = 0, *warmed = &renderer->warmed[renderer->shader.artwork.in_use];
    TRY(warm_up_variant(&renderer->shader, view, behind, shading_for(view, mode), *warmed, &steps));
    *warmed = min_int(*warmed + 1, steps);
    *share_done = (double)*warmed / steps;
    return status_ok();
}

render_stats renderer_stats(const terrain_pass *renderer) {
    const terrain_shader *shader = &renderer->shader;
    const upload_count density = shader->pages.uploads, masks = shader->materials.uploads,
                       art = shader->artwork.uploads;
    return (render_stats){.draw_calls = shader->draw_calls,
                          .uploads = {density.calls + masks.calls + art.calls,
                                      density.texels + masks.texels + art.texels},
                          .baked_pages = renderer->upkeep.baked,
                          .rough_pages = renderer->upkeep.rough,
                          .texture_bytes = terrain_shader_texture_bytes(shader) +
                                           backdrops_texture_bytes(&renderer->backdrops) +
                                           colour_views_texture_bytes(&renderer->colour_views)};
}

const tiling *renderer_tiling(const terrain_pass *renderer) {
    return &renderer->tiling;
}
