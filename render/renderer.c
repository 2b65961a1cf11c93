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
#define MOST_MOSSY_DARKNESS 0.3F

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
    lighting_forget(&renderer->shader.lighting);
    colour_views_forget(&renderer->colour_views);
}

void renderer_set_hurried(terrain_pass *renderer, bool hurried) {
    renderer->hurried = hurried;
}

scree_status renderer_set_material(terrain_pass *renderer, int index, const uint8_t *rgba) {
    terrain_shader *shader = &renderer->shader;
    TRY(materials_set_picture(&shader->materials, index, rgba));
    shader->lighting.has_holes = shader->materials.has_holes & shader->materials.has_picture;
    lighting_forget(&shader->lighting);
    return status_ok();
}

void renderer_use_lighting(terrain_pass *renderer, lighting_use use) {
    renderer->shader.lighting.use = use;
    lighting_forget(&renderer->shader.lighting);
}

scree_status renderer_set_lights(terrain_pass *renderer, const light *lights, int count) {
    light_list *list = &renderer->shader.lighting.moving_lights;
    if (!ARRAY_RESERVE(*list, count)) {
        return status_no_memory();
    }
    for (list->count = 0; list->count < count; list->count++) {
        list->items[list->count] = lights[list->count];
    }
    return status_ok();
}

const lighting *renderer_lighting(const terrain_pass *renderer) {
    return &renderer->shader.lighting;
}

/* A request, with what has been chosen for it. */
typedef struct drawing {
    const render_request *asked;
    const backdrop *behind;
    shading_mode shading;
    bool blends;
} drawing;

static shading_job job_for(const terrain_pass *renderer, const drawing *work) {
    const render_request *asked = work->asked;
    shading_job job = terrain_shader_job(&renderer->shader, &asked->view, work->behind,
                                         asked->origin, asked->seconds);
    job.mode = work->shading;
    job.blends = work->blends;
    job.tiling = &renderer->tiling;
    job.target = asked->target;
    uniforms_place(&job.uniforms, asked->corner, asked->target);
    return job;
}

/* The reference draws every tile as one that may hold anything. */
static void class_as_anything(tiling *tiling, const materials *materials) {
    const uint8_t all = (uint8_t)(((1 << materials->count) - 1) & materials->has_picture);
    for (int i = 0; i < tiling->rects.count; i++) {
        tiling->rects.items[i].style = (tile_style){TILE_ALL, .materials = all};
    }
}

/* Gives a live job its light, and marks the tiles that are not in plain daylight. */
static scree_status light_live(terrain_pass *renderer, const drawing *work, shading_job *job) {
    lighting *lighting = &renderer->shader.lighting;
    const render_request *asked = work->asked;
    tile_grid *screen = &renderer->tiling.screen;
    if (!asked->piece) {
        const box area = viewport_bounds(&asked->view);
        TRY(lighting_update_still(lighting, renderer->terrain, area,
                                  viewport_units_per_pixel(&asked->view)));
        TRY(lighting_update_moving(lighting, renderer->terrain, area, true));
        shading_job_set_light(job, &lighting->darkness, &lighting->moving);
        tile_features_mark_light(screen, &lighting->darkness, &asked->view, HAS_SHADE);
        tile_features_mark_light(screen, &lighting->moving, &asked->view, HAS_SHADE);
    } else if (!work->blends) {
        const vec middle = vec_add(asked->origin, box_centre(terrain_bounds(asked->piece)));
        if (light_sheet_sample(&lighting->darkness, middle).r > MOST_MOSSY_DARKNESS) {
            uniforms_remove_crust(&job->uniforms);
        }
    } else if (lighting->is_dim) {
        const bool is_under_moving = light_sheet_sample(&lighting->moving, asked->lit_at).a > 0;
        job->view = &(viewport){asked->lit_at, .height_units = 0, 1, 1};
        shading_job_set_light(job, &lighting->darkness,
                              is_under_moving ? &lighting->moving : &lighting->still);
        job->view = &asked->view;
        for (int i = 0; i < screen->columns * screen->rows; i++) {
            screen->contents.items[i] |= HAS_SHADE;
        }
    }
    return status_ok();
}

static scree_status draw_live(terrain_pass *renderer, const drawing *work) {
    terrain_shader *shader = &renderer->shader;
    const render_request *asked = work->asked;
    const viewport *view = &asked->view;
    const double pixel = viewport_units_per_pixel(view);
    /* Once a picture is turned or moved, the screen's pixels may lie anywhere in its tiles. */
    const double margin = asked->corner.angle != 0 || vec_length(asked->corner.position) != 0;
    TRY(terrain_shader_load(shader, &(page_request){asked->piece ? asked->piece : renderer->terrain,
                                                    asked->piece != NULL,
                                                    box_grow(viewport_bounds(view), margin * pixel),
                                                    pixel, view->width, view->height}));
    shading_job job = job_for(renderer, work);
    tile_grid *screen = &renderer->tiling.screen;
    if (!tile_grid_begin(screen, view->width, view->height,
                         tiling_tile_pixels(view->height, LIVE_TILES_UP_THE_SCREEN))) {
        return status_no_memory();
    }
    TRY(light_live(renderer, work, &job));
    tile_limits limits = uniforms_limits(&job.uniforms);
    limits.margin_pixels = margin;
    tile_features_mark_ground(screen, &shader->pages, view, limits);
    tile_features_mark_materials(screen, &shader->materials, view, margin);
    tile_features_mark_stars(screen, work->behind);
    if (!tiling_merge(&renderer->tiling,
                      &(tiling_def){work->behind, view->width, view->height,
                                    strata_strip_tiles(shader->theme, screen->size, pixel),
                                    .has_holes = shader->materials.has_holes})) {
        return status_no_memory();
    }
    if (asked->mode == RENDER_REFERENCE) {
        class_as_anything(&renderer->tiling, &shader->materials);
    }
    return terrain_shader_draw(shader, &job);
}

static scree_status draw_sky(terrain_pass *renderer, const drawing *work) {
    const viewport *view = &work->asked->view;
    tile_grid *screen = &renderer->tiling.screen;
    if (!tile_grid_begin(screen, view->width, view->height,
                         tiling_tile_pixels(view->height, LIVE_TILES_UP_THE_SCREEN))) {
        return status_no_memory();
    }
    for (int i = 0; i < screen->columns * screen->rows; i++) {
        screen->contents.items[i] = HAS_AIR;
    }
    tile_features_mark_stars(screen, work->behind);
    if (!tiling_merge(&renderer->tiling,
                      &(tiling_def){.backdrop = work->behind, view->width, view->height})) {
        return status_no_memory();
    }
    const shading_job job = job_for(renderer, work);
    return terrain_shader_draw(&renderer->shader, &job);
}

static scree_status update_colour_pages(terrain_pass *renderer, const render_request *asked,
                                        colour_pages **updated) {
    *updated = colour_views_choose(&renderer->colour_views, &asked->view);
    (*updated)->keeps_ground_apart |= asked->hides_wall || asked->hides_ground;
    TRY(colour_pages_follow(*updated, &asked->view, renderer->terrain));
    return colour_upkeep_run(&renderer->upkeep, &renderer->shader, *updated, renderer->terrain,
                             renderer->hurried);
}

static scree_status draw_from_pages(terrain_pass *renderer, const drawing *work) {
    const framebuffer_binding callers = target_binding();
    colour_pages *pages = NULL;
    const scree_status status = update_colour_pages(renderer, work->asked, &pages);
    target_restore_binding(callers);
    TRY(status);
    lighting *lighting = &renderer->shader.lighting;
    glActiveTexture(GL_TEXTURE0);
    TRY(lighting_update_moving(lighting, renderer->terrain, viewport_bounds(&work->asked->view),
                               false));
    shading_job job = job_for(renderer, work);
    shading_job_set_light(&job, &lighting->none, &lighting->moving);
    const uint8_t hidden = (uint8_t)((work->asked->hides_wall ? HAS_WALL : 0) |
                                     (work->asked->hides_ground ? HAS_GROUND | HAS_EDGE : 0));
    if (!colour_tiles_build(pages, work->behind, &lighting->moving, hidden, &renderer->tiling,
                            &job)) {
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

scree_status renderer_draw_request(terrain_pass *renderer, const render_request *request) {
    if (request->piece) {
        return draw_live(renderer, &(drawing){request, &no_backdrop, SHADE_CLEAR, true});
    }
    terrain_shader *shader = &renderer->shader;
    shader->pages.uploads = shader->materials.uploads = shader->artwork.uploads = (upload_count){0};
    shader->draw_calls = renderer->upkeep.baked = renderer->upkeep.rough = 0;
    drawing work = {request, .shading = shading_for(&request->view, request->mode),
                    .blends = request->mode == RENDER_CLEAR};
    TRY(choose_backdrop(renderer, &request->view, request->mode, &work.behind));
    if (request->hides_wall && request->hides_ground) {
        return draw_sky(renderer, &work);
    }
    if (work.shading == SHADE_PAGED || work.shading == SHADE_PAGED_CLEAR) {
        return draw_from_pages(renderer, &work);
    }
    if (request->hides_wall || request->hides_ground) {
        return status_fail(SCREE_TOO_LARGE,
                           "drawing the wall and the ground apart in %dx%d pixels needs a larger "
                           "texture than the driver's %d",
                           request->view.width, request->view.height, gl_largest_texture());
    }
    return draw_live(renderer, &work);
}

scree_status renderer_draw(terrain_pass *renderer, const viewport *view, double seconds,
                           render_mode mode) {
    return renderer_draw_request(
        renderer,
        &(render_request){*view, seconds, mode, .target = {0, 0, view->width, view->height}});
}

scree_status renderer_draw_piece(terrain_pass *renderer, const scree_terrain *piece, vec origin,
                                 const viewport *view) {
    const render_request request = {*view, .target = {0, 0, view->width, view->height},
                                    .piece = piece, .origin = origin};
    return draw_live(renderer, &(drawing){&request, &no_backdrop, .shading = SHADE_CLEAR});
}

scree_status renderer_warm_up(terrain_pass *renderer, const viewport *view, render_mode mode,
                              bool blends_too, double *share_done) {
    const backdrop *behind = NULL;
    TRY(choose_backdrop(renderer, view, mode, &behind));
    /* Loading one page gives the uniforms a cell size. */
    TRY(terrain_shader_load(&renderer->shader,
                            &(page_request){renderer->terrain,
                                            .area = box_around(view->centre, view->centre, 0),
                                            .pixel = viewport_units_per_pixel(view)}));
    int steps = 0, *warmed = &renderer->warmed[renderer->shader.artwork.in_use];
    const unsigned blended = 1U << SHADE_CLEAR | 1U << shading_for(view, RENDER_CLEAR);
    const unsigned modes = 1U << shading_for(view, mode) | (blends_too ? blended : 0);
    TRY(warm_up_variant(&renderer->shader, view, behind, modes, *warmed, &steps));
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
