#include "app/view/painter.h"

#include "app/game/landslide.h"
#include "app/view/draw_falling.h"
#include "app/view/draw_lamps.h"
#include "app/view/draw_race.h"
#include "app/view/editor_overlay.h"
#include "app/view/scene_lights.h"
#include "app/view/sprite_warm_up.h"

#include <assert.h>
#include <stdlib.h>

#define LEAST_NIGHT_FOR_BEAM 0.25
#define SPRITES_SHARE 0.1 /* About this much of the warm-up's time goes on the sprite shader. */

scree_status painter_follow_theme(painter *painter) {
    renderer_destroy(painter->renderer);
    painter->renderer = NULL;
    layer_textures_forget_terrain(&painter->layer_textures);
    rock_pictures_release(&painter->rock_pictures);
    painter->share_warm = 0;
    painter->is_due_to_warm = false;
    TRY(renderer_create(painter->terrain, painter->theme, &painter->renderer));
    renderer_use_lighting(painter->renderer, LIGHTING_UNLESS_PAINTED);
    return status_ok();
}

static scree_status create_parts(painter *painter, const struct painter *lender) {
    if (painter->borrows_sprites) {
        painter->sprites = lender->sprites;
    } else {
        TRY(sprites_start_loading(&painter->sprites));
    }
    TRY(painter_follow_theme(painter));
    TRY(batch_create(&painter->batch));
    return ring_sprites_create(&painter->rings);
}

scree_status painter_create(const scree_terrain *terrain, const theme *theme, const painter *lender,
                            painter **made) {
    painter *fresh = calloc(1, sizeof *fresh);
    if (!fresh) {
        return status_no_memory();
    }
    fresh->theme = theme;
    fresh->terrain = terrain;
    fresh->borrows_sprites = lender && !lender->sprites.loader.busy;
    const scree_status status = create_parts(fresh, lender);
    if (status.code) {
        painter_destroy(fresh);
        return status;
    }
    *made = fresh;
    return status;
}

scree_status painter_open(painter **kept, const scree_terrain *terrain, const theme *theme) {
    painter *painter = *kept;
    if (!painter) {
        return painter_create(terrain, theme, NULL, kept);
    }
    assert(theme == painter->theme);
    painter->terrain = terrain;
    renderer_set_terrain(painter->renderer, terrain);
    layer_textures_forget_terrain(&painter->layer_textures);
    rock_pictures_release(&painter->rock_pictures);
    painter->is_due_to_warm = painter->share_warm >= 1;
    return status_ok();
}

void painter_destroy(painter *painter) {
    if (painter) {
        layer_textures_release(&painter->layer_textures);
        rock_pictures_release(&painter->rock_pictures);
        ring_sprites_release(&painter->rings);
        if (!painter->borrows_sprites) {
            sprites_release(&painter->sprites);
        }
        batch_destroy(painter->batch);
        renderer_destroy(painter->renderer);
        free(painter);
    }
}

static render_mode game_mode(const view_settings *settings) {
    return settings->live ? RENDER_LIVE : RENDER_PAGED;
}

scree_status painter_warm_up(painter *painter, const viewport *view,
                             const view_settings *settings) {
    if (painter->sprite_steps_warm < sprite_warm_up_steps) {
        TRY(sprite_warm_up(painter->sprite_steps_warm++, painter->batch));
        painter->share_warm = SPRITES_SHARE * painter->sprite_steps_warm / sprite_warm_up_steps;
        return status_ok();
    }
    double share = 0;
    TRY(renderer_warm_up(painter->renderer, view, game_mode(settings), false, &share));
    painter->share_warm = share < 1 ? lerp(SPRITES_SHARE, 1, share) : 1;
    return status_ok();
}

/* A world with artwork needs other shaders than one without. It is better to wait for them as it
 * opens than at its first blast. */
static scree_status warm_up_again(painter *painter, const frame *frame) {
    while (painter->is_due_to_warm) {
        TRY(painter_warm_up(painter, &frame->view, frame->settings));
        painter->is_due_to_warm = painter->share_warm < 1;
    }
    return status_ok();
}

static double blend_of_game(const frame *frame) {
    return frame->frozen ? 1 : frame->blend;
}

static drawn_buggy buggy_between_ticks(const frame *frame) {
    return drawn_buggy_lerp(&frame->scene->previous_drawn_buggy, &frame->scene->drawn_buggy,
                            frame->blend);
}

static scree_status set_lights(painter *painter, const frame *frame) {
    light lights[SCENE_MOST_LIGHTS];
    const drawn_buggy between = buggy_between_ticks(frame);
    const int count = scene_lights_list(frame->scene, frame->scene->game->buggy ? &between : NULL,
                                        viewport_bounds(&frame->view),
                                        (1 - blend_of_game(frame)) * TICK_SECONDS, lights);
    return renderer_set_lights(painter->renderer, lights, count);
}

scree_status painter_draw_terrain(painter *painter, const frame *frame) {
    TRY(warm_up_again(painter, frame));
    const double seconds = (double)frame->scene->game->tick * TICK_SECONDS;
    renderer_set_hurried(painter->renderer, frame->hurried);
    TRY(layer_textures_update(&painter->layer_textures, frame->scene->game->terrain,
                              painter->renderer, frame->hurried));
    TRY(rock_pictures_update(&painter->rock_pictures, frame->scene->game, painter->renderer,
                             &frame->view, (1 - blend_of_game(frame)) * TICK_SECONDS));
    TRY(set_lights(painter, frame));
    TRY(renderer_draw(painter->renderer, &frame->view, seconds,
                      frame->scene->mode == VIEW_MASK ? RENDER_MASK : game_mode(frame->settings)));
    /* This comes last, so that the first frame waits for the sprites as little as it can. */
    return sprites_finish_loading(&painter->sprites);
}

static void draw_particles(const painter *painter, const frame *frame, particle_pass pass) {
    const particle_drawing drawing = {
        .theme = painter->theme,
        .material_colours = painter->layer_textures.material_colours,
        .sprites = &painter->sprites,
        .batch = painter->batch,
        .view = &frame->view,
        .ahead = effects_lag_seconds(frame->scene->game, blend_of_game(frame))};
    particles_draw_pass(&frame->scene->effects.particles, pass, &drawing);
}

static void draw_overlays(const painter *painter, const frame *frame, region solid) {
    const game *game = frame->scene->game;
    const bool shows_interface = frame->settings->shows_interface;
    const overlay_pen pen = {painter->batch, solid, &frame->view};
    overlay_frame(&pen, game->terrain);
    if (shows_interface && game->editor.active) {
        editor_overlay_draw(&pen, game, viewport_from_pointer(&frame->view, frame->aim->pointer));
    } else if (shows_interface && aim_is_for_cannon(frame->aim) && game->buggy) {
        overlay_trajectory(&pen, &painter->rings, game,
                           aim_cannon_angle(frame->aim, game->buggy, &frame->view));
    }
    if (frame->analysis) {
        analysis_overlay_draw(frame->analysis_overlay, frame->analysis,
                              &frame->settings->region_filter, &pen, &painter->rings);
    }
    if (frame->scene->mode == VIEW_DEBUG) {
        overlay_debug(&pen, game, renderer_tiling(painter->renderer));
    }
}

static void draw_buggy_between_ticks(const painter *painter, const frame *frame) {
    const scene *scene = frame->scene;
    const game *game = scene->game;
    const drawn_buggy between = buggy_between_ticks(frame);
    const double cannon = aim_is_for_cannon(frame->aim)
                              ? aim_cannon_angle(frame->aim, game->buggy, &frame->view)
                              : between.chassis.angle + game->cannon.angle;
    const double night = 1 - painter->theme->daylight.g;
    if (night > LEAST_NIGHT_FOR_BEAM && terrain_has_darkness(game->terrain)) {
        draw_buggy_beam(between.chassis, night, game->terrain, &painter->sprites, painter->batch,
                        &frame->view);
    }
    draw_buggy(&between, game_controls(game), cannon, &painter->sprites, painter->batch);
}

static colour light_on_sprite(const void *renderer, vec point) {
    return renderer_sprite_light(renderer, point);
}

void painter_draw_sprites(painter *painter, const frame *frame, region solid) {
    const game *game = frame->scene->game;
    const viewport *view = &frame->view;
    const double blend = blend_of_game(frame);
    batch_begin_world(painter->batch, view);
    sprites_prepare(&painter->sprites, painter->batch, view);
    batch_set_light(painter->batch,
                    renderer_lights_sprites(painter->renderer) ? light_on_sprite : NULL,
                    painter->renderer);
    draw_decorations(&painter->layer_textures.decorations, game->terrain, painter->batch, view,
                     ((double)game->tick + blend) * TICK_SECONDS, frame->hurried);
    draw_lamps(game->terrain, &painter->sprites, painter->batch, view);
    draw_race_course(game, &painter->sprites, painter->batch, view, blend);
    draw_debris(&painter->rock_pictures, game, &painter->sprites, painter->batch, view,
                (1 - blend) * TICK_SECONDS);
    draw_falling(
        game->terrain, painter->layer_textures.material_colours, &painter->sprites, painter->batch,
        view, ((double)(game_ticks_since_start(game) % LANDSLIDE_TICKS) + blend) / LANDSLIDE_TICKS);
    draw_particles(painter, frame, PARTICLES_BEHIND);
    if (game->buggy) {
        draw_buggy_between_ticks(painter, frame);
    }
    draw_particles(painter, frame, PARTICLES_IN_FRONT);
    batch_set_light(painter->batch, NULL, NULL);
    if (game->buggy) {
        draw_buggy_marker(buggy_between_ticks(frame).chassis.position, &painter->sprites,
                          painter->batch, view);
    }
    draw_overlays(painter, frame, solid);
    painter->sprite_draw_calls += batch_end(painter->batch);
}
