#include "app/view/painter.h"

#include "app/ui/analysis_panel.h"
#include "app/view/draw_race.h"
#include "app/view/overlay.h"

#include <stdlib.h>

static scree_status create_parts(painter *painter, const scree_terrain *terrain) {
    TRY(renderer_create(terrain, &painter->theme->look, &painter->renderer));
    TRY(batch_create(&painter->batch));
    return sprites_load(&painter->sprites);
}

scree_status painter_create(const scree_terrain *terrain, const theme *theme, painter **made) {
    painter *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    fresh->theme = theme;
    const scree_status status = create_parts(fresh, terrain);
    if (status.code) {
        painter_destroy(fresh);
        return status;
    }
    *made = fresh;
    return status;
}

void painter_destroy(painter *painter) {
    if (painter) {
        minimap_release(&painter->minimap);
        glDeleteTextures(1, &painter->preview.name);
        dressing_release(&painter->dressing);
        clutter_release(&painter->clutter);
        ui_release(&painter->ui);
        sprites_release(&painter->sprites);
        batch_destroy(painter->batch);
        renderer_destroy(painter->renderer);
        free(painter);
    }
}

scree_status painter_draw_terrain(painter *painter, const frame *frame) {
    const double seconds = (double)frame->scene->game->tick * TICK_SECONDS;
    TRY(dressing_update(&painter->dressing, frame->scene->game->terrain, painter->renderer));
    TRY(clutter_update(&painter->clutter, frame->scene->game, painter->renderer, &frame->view));
    return renderer_draw(painter->renderer, &frame->view, seconds,
                         frame->scene->mode == VIEW_MASK ? RENDER_MASK : RENDER_TILED);
}

static void draw_particles(const painter *painter, const frame *frame, particle_kind first,
                           particle_kind last) {
    const double lag =
        effects_lag_seconds(frame->scene->game, hud_holds_game(frame->hud) ? 1 : frame->blend);
    for (particle_kind kind = first; kind <= last; kind++) {
        particles_draw(&frame->scene->effects.particles, kind, painter->theme,
                       painter->dressing.material_colours, &painter->sprites, painter->batch, lag);
    }
}

static void draw_overlays(const painter *painter, const frame *frame) {
    const game *game = frame->scene->game;
    const hud *hud = frame->hud;
    const overlay_pen pen = {painter->batch, font_solid(painter->ui.font), &frame->view};
    overlay_frame(&pen, game->terrain);
    if (hud->visible && game->editor.active) {
        overlay_editor(&pen, game, viewport_from_pointer(&frame->view, hud->pointer));
    } else if (hud->visible && hud_is_aiming(hud) && game->buggy) {
        overlay_trajectory(&pen, game, hud_aim(hud, game, &frame->view));
    }
    if (frame->analysis) {
        overlay_analysis(&pen, frame->analysis, &hud->filter);
    }
    if (frame->scene->mode == VIEW_DEBUG) {
        overlay_debug(&pen, game, renderer_tiling(painter->renderer));
    }
}

static void draw_world(painter *painter, const frame *frame) {
    const scene *scene = frame->scene;
    const game *game = scene->game;
    const double blend = hud_holds_game(frame->hud) ? 1 : frame->blend;
    dressing_draw(&painter->dressing, game->terrain, painter->batch, &frame->view,
                  ((double)game->tick + blend) * TICK_SECONDS);
    trial_draw_course(game, &painter->sprites, painter->batch, &frame->view, blend);
    clutter_draw(&painter->clutter, game, &painter->sprites, painter->batch, &frame->view,
                 (1 - blend) * TICK_SECONDS);
    draw_particles(painter, frame, PARTICLE_DUST, PARTICLE_SMOKE);
    if (game->buggy) {
        const figure between = figure_lerp(&scene->previous_figure, &scene->figure, frame->blend);
        const double aim = hud_is_aiming(frame->hud) ? hud_aim(frame->hud, game, &frame->view)
                                                     : between.chassis.angle + game->cannon.angle;
        figure_draw(&between, game_controls(game), aim, &painter->sprites, painter->batch);
    }
    draw_particles(painter, frame, PARTICLE_CRUMB, PARTICLE_FLASH);
    draw_overlays(painter, frame);
}

scree_status painter_draw_rest(painter *painter, const frame *frame) {
    painter->sprite_draw_calls = 0;
    if (frame->scene->mode == VIEW_MASK) {
        return status_ok();
    }
    const viewport *view = &frame->view;
    glActiveTexture(GL_TEXTURE0);
    TRY(ui_prepare(&painter->ui, painter->batch, view->width, view->height));
    sprites_prepare(&painter->sprites, view);
    batch_begin_world(painter->batch, view);
    draw_world(painter, frame);
    painter->sprite_draw_calls += batch_end(painter->batch);
    if (frame->hud->visible) {
        minimap_update(&painter->minimap, frame->scene->game->terrain, painter->theme);
        workshop_upload(&frame->hud->workshop, &painter->preview);
        batch_begin_screen(painter->batch, view->width, view->height);
        hud_draw(frame->hud, &painter->ui, &painter->minimap, frame->scene, view,
                 painter->dressing.material_colours);
        if (frame->analysis) {
            legend_draw(&painter->ui, frame->analysis, &frame->hud->filter);
        }
        if (frame->hud->workshop.open) {
            workshop_draw(&frame->hud->workshop, &painter->ui, &painter->preview);
        }
        painter->sprite_draw_calls += batch_end(painter->batch);
    }
    return status_ok();
}
