#include "render/warm_up.h"

#include "render/colour_baking.h"

enum { TILE_PIXELS = 16, SCRATCH_PAGES = 3 };

static scree_status draw_corner(terrain_shader *shader, shading_job job, int variant) {
    /* The one material keeps a painted variant's loop within the pictures. */
    tile_rect corner = {{0, 0, TILE_PIXELS, TILE_PIXELS}, {TILE_ALL, .materials = 1}};
    job.tiling = &(tiling){.rects = {&corner, 1, 1}};
    return terrain_shader_warm(shader, &job, variant);
}

/* The ground's filter depends on the zoom, so what reads that picture is drawn at one zoom for
 * each. */
static scree_status draw_with_each_filter(terrain_shader *shader, shading_job job, int variant) {
    const double texel = shader->theme->ground_size / shader->theme->ground.width;
    const bool reads_ground = job.mode == SHADE_LIVE || job.mode == SHADE_CLEAR;
    for (int zoom = 1; zoom <= (reads_ground && shader->theme->soft_ground ? 2 : 1); zoom++) {
        const viewport view = {
            .height_units = texel * job.view->height / zoom, job.view->width, job.view->height};
        shading_job zoomed = job;
        zoomed.view = &view;
        TRY(draw_corner(shader, zoomed, variant));
    }
    return status_ok();
}

static scree_status draw_variant(terrain_shader *shader, shading_job job, unsigned wanted,
                                 int variant) {
    const unsigned modes = shader->variants.items[variant].modes[shader->artwork.in_use];
    const framebuffer_binding callers = target_binding();
    render_target scratch;
    glActiveTexture(GL_TEXTURE0);
    scree_status status = colour_pages_create_target(SCRATCH_PAGES, SCRATCH_PAGES, &scratch);
    if (!status.code && (modes & 1U << SHADE_CLEAR)) {
        shading_job baking = job;
        baking.mode = SHADE_CLEAR;
        colour_baking_clear((rect){0, 0, TILE_PIXELS, TILE_PIXELS});
        status = draw_with_each_filter(shader, baking, variant);
    }
    target_restore_binding(callers);
    job.ground_pages = job.behind_pages = scratch.texture;
    for (job.mode = 0; !status.code && job.mode < SHADING_MODES; job.mode++) {
        if (modes & wanted & 1U << job.mode) {
            job.blends = job.mode == SHADE_PAGED_CLEAR || job.mode == SHADE_CLEAR;
            status = draw_with_each_filter(shader, job, variant);
        }
    }
    target_release(&scratch);
    return status;
}

scree_status warm_up_variant(terrain_shader *shader, const viewport *view, const backdrop *behind,
                             unsigned modes, int step, int *steps) {
    glActiveTexture(GL_TEXTURE0);
    TRY(materials_allocate(&shader->materials));
    const shading_job job = terrain_shader_job(shader, view, behind, (vec){0, 0}, 0);
    *steps = 0;
    for (int i = 0; i < shader->variants.count; i++) {
        if ((shader->variants.items[i].modes[shader->artwork.in_use] &
             (modes | 1U << SHADE_CLEAR)) &&
            (*steps)++ == step) {
            TRY(draw_variant(shader, job, modes, i));
        }
    }
    return status_ok();
}
