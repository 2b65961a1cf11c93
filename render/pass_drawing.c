#include "render/pass_drawing.h"

#include "render/colour_tiles.h"
#include "render/strata.h"
#include "render/water_sheet.h"

/* Live tiles are larger than those drawn from pages, because each one costs far more to class. */
enum { LIVE_TILES_UP_THE_SCREEN = 45 };
#define MOST_MOSSY_DARKNESS 0.3F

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
        tiling->rects.items[i].style = (tile_style){TILE_ALL, .materials = all, .is_wet = true};
    }
}

static scree_status add_water(terrain_pass *renderer, const render_request *asked,
                              bool is_over_ground, shading_job *job) {
    terrain_shader *shader = &renderer->shader;
    if (!asked->piece && !asked->hides_ground) {
        TRY(water_sheet_update(&shader->water, renderer->terrain, &shader->lighting, &asked->view,
                               asked->seconds, is_over_ground));
        shading_job_set_water(job, &shader->water);
        tile_features_mark_water(&renderer->tiling.screen, &shader->water, &asked->view);
    }
    return status_ok();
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

scree_status pass_draw_live(terrain_pass *renderer, const drawing *work) {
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
    TRY(add_water(renderer, asked, false, &job));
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

scree_status pass_draw_sky(terrain_pass *renderer, const drawing *work) {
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

scree_status pass_draw_from_pages(terrain_pass *renderer, const drawing *work) {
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
    if (!colour_tiles_gather(pages, hidden, &renderer->tiling.screen)) {
        return status_no_memory();
    }
    tile_features_mark_light(&renderer->tiling.screen, &lighting->moving, &work->asked->view,
                             HAS_MOVING_LIGHT);
    TRY(add_water(renderer, work->asked, pages->lattice.bakes_edges, &job));
    if (!colour_tiles_merge(pages, work->behind, &renderer->tiling, &job)) {
        return status_no_memory();
    }
    return terrain_shader_draw(&renderer->shader, &job);
}
