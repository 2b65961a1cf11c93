#include "render/renderer.h"

#include "render/pass_drawing.h"
#include "render/warm_up.h"
#include "render/water_sheet.h"

#include <stdlib.h>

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

colour renderer_sprite_light(const terrain_pass *renderer, vec point) {
    const terrain_shader *shader = &renderer->shader;
    const colour lit = lighting_at(&shader->lighting, point);
    const colour wet = water_sheet_tint(&shader->water, shader->theme, point);
    return (colour){lit.r * wet.r, lit.g * wet.g, lit.b * wet.b, 1};
}

bool renderer_lights_sprites(const terrain_pass *renderer) {
    return renderer->shader.lighting.is_dim || !renderer->shader.water.is_blank;
}

const lighting *renderer_lighting(const terrain_pass *renderer) {
    return &renderer->shader.lighting;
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
        return pass_draw_live(renderer, &(drawing){request, &no_backdrop, SHADE_CLEAR, true});
    }
    terrain_shader *shader = &renderer->shader;
    shader->pages.uploads = shader->materials.uploads = shader->artwork.uploads = (upload_count){0};
    shader->draw_calls = renderer->upkeep.baked = renderer->upkeep.rough = 0;
    drawing work = {request, .shading = shading_for(&request->view, request->mode),
                    .blends = request->mode == RENDER_CLEAR};
    TRY(choose_backdrop(renderer, &request->view, request->mode, &work.behind));
    if (request->hides_wall && request->hides_ground) {
        return pass_draw_sky(renderer, &work);
    }
    if (work.shading == SHADE_PAGED || work.shading == SHADE_PAGED_CLEAR) {
        return pass_draw_from_pages(renderer, &work);
    }
    if (request->hides_wall || request->hides_ground) {
        return status_fail(SCREE_TOO_LARGE,
                           "drawing the wall and the ground apart in %dx%d pixels needs a larger "
                           "texture than the driver's %d",
                           request->view.width, request->view.height, gl_largest_texture());
    }
    return pass_draw_live(renderer, &work);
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
    return pass_draw_live(renderer, &(drawing){&request, &no_backdrop, .shading = SHADE_CLEAR});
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
