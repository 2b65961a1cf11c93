#include "app/view/painter.h"

#include "app/ui/analysis_panel.h"
#include "app/view/draw_race.h"
#include "app/view/overlay.h"

#include <stdlib.h>

static scree_status create_parts(painter *painter, const scree_terrain *terrain) {
    TRY(renderer_create(terrain, painter->theme, &painter->renderer));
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
        layer_textures_release(&painter->layer_textures);
        rock_pictures_release(&painter->rock_pictures);
        ui_release(&painter->ui);
        sprites_release(&painter->sprites);
        batch_destroy(painter->batch);
        renderer_destroy(painter->renderer);
        free(painter);
    }
}

scree_status painter_draw_terrain(painter *painter, const frame *frame) {
    const double seconds = (double)frame->scene->game->tick * TICK_SECONDS;
    TRY(layer_textures_update(&painter->layer_textures, frame->scene->game->terrain,
                              painter->renderer));
    TRY(rock_pictures_update(&painter->rock_pictures, frame->scene->game, painter->renderer,
                             &frame->view));
    return renderer_draw(painter->renderer, &frame->view, seconds,
                         frame->scene->mode == VIEW_MASK ? RENDER_MASK : RENDER_TILED);
}

static void draw_particles(const painter *painter, const frame *frame, particle_kind first,
                           particle_kind last) {
    const double lag =
        effects_lag_seconds(frame->scene->game, hud_holds_game(frame->hud) ? 1 : frame->blend);
    for (particle_kind kind = first; kind <= last; kind++) {
        particles_draw(&frame->scene->effects.particles, kind, painter->theme,
                       painter->layer_textures.material_colours, &painter->sprites, painter->batch,
                       lag);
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
    layer_textures_draw_decorations(&painter->layer_textures, game->terrain, painter->batch,
                                    &frame->view, ((double)game->tick + blend) * TICK_SECONDS);
    draw_race_course(game, &painter->sprites, painter->batch, &frame->view, blend);
    draw_debris(&painter->rock_pictures, game, &painter->sprites, painter->batch, &frame->view,
                (1 - blend) * TICK_SECONDS);
    draw_particles(painter, frame, PARTICLE_DUST, PARTICLE_SMOKE);
    if (game->buggy) {
        const drawn_buggy between =
            drawn_buggy_lerp(&scene->previous_drawn_buggy, &scene->drawn_buggy, frame->blend);
        const double aim = hud_is_aiming(frame->hud) ? hud_aim(frame->hud, game, &frame->view)
                                                     : between.chassis.angle + game->cannon.angle;
        draw_buggy(&between, game_controls(game), aim, &painter->sprites, painter->batch);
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
        new_world_panel_upload(&frame->hud->new_world_panel, &painter->preview);
        batch_begin_screen(painter->batch, view->width, view->height);
        hud_draw(frame->hud, &painter->ui, &painter->minimap, frame->scene, view,
                 painter->layer_textures.material_colours);
        if (frame->analysis) {
            analysis_panel_draw(&painter->ui, frame->analysis, &frame->hud->filter);
        }
        if (frame->hud->new_world_panel.open) {
            new_world_panel_draw(&frame->hud->new_world_panel, &painter->ui, &painter->preview);
        }
        painter->sprite_draw_calls += batch_end(painter->batch);
    }
    return status_ok();
}
