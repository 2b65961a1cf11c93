#include "app/session/drawing.h"

#include "app/save/output_guard.h"
#include "app/session/theme_switch.h"
#include "app/ui/editor_panels.h"
#include "terrain/io/png_encode.h"

#include <stdlib.h>

scree_status drawing_open_display(session *session, bool headless, bool vsync) {
    /* Decoding the theme's pictures takes about as long as starting the driver, so they overlap. */
    theme_switch_ask(session);
    const desktop_def def = {.title = "Scree",
                             .width = session->def.width,
                             .height = session->def.height,
                             .scale_to_monitor = !session->def.exact_size,
                             .vsync = vsync};
    TRY(display_open(session->display, &def, headless));
    return theme_switch_update(session, true);
}

scree_status drawing_update_analysis(open_world *shown, bool wait) {
    return shown->scene.mode == VIEW_ANALYSIS
               ? analysis_job_update(&shown->analysis_job, shown->game, wait)
               : status_ok();
}

scree_status drawing_take_painter(session *session, open_world *shown) {
    if (!shown->painter) {
        TRY(painter_open(&session->painter, shown->world.terrain, &session->theme));
        shown->painter = session->painter;
    }
    return status_ok();
}

static void forget_world_graphics(open_world *shown) {
    if (shown) {
        minimap_release(&shown->minimap);
        shown->painter = NULL;
    }
}

void drawing_forget_graphics(session *session) {
    forget_world_graphics(session->open_world);
    forget_world_graphics(session_shown(session));
    forget_world_graphics(session->retired);
    loading_release(&session->loading);
    ui_release(&session->ui);
    painter_destroy(session->painter);
    session->painter = NULL;
}

static scree_status make_room_for_panels(session *session, open_world *shown, rect size) {
    const bool has_panels =
        session->view_settings.shows_interface && shown->game->editor.active && !session->replay;
    if (has_panels && !session->ui.font) { /* Nothing has been drawn, so it has no size yet. */
        TRY(ui_prepare(&session->ui, shown->painter->batch, size.x1, size.y1, false));
    }
    camera_allow_for_panels(&shown->scene.camera,
                            has_panels ? panels_cover(&session->ui) : (box){0},
                            scene_subject(&shown->scene));
    return status_ok();
}

scree_status drawing_describe_frame(session *session, open_world *shown, rect size, double blend,
                                    frame *out) {
    static const aim no_aim = {.hand = HAND_NONE};
    TRY(drawing_take_painter(session, shown));
    scene *scene = &shown->scene;
    scene->camera.aspect = (double)size.x1 / size.y1;
    TRY(make_room_for_panels(session, shown, size));
    const analysis_result *analysed = &shown->analysis_job.shown;
    *out = (frame){.scene = scene,
                   .settings = &session->view_settings,
                   .aim = session->replay ? &no_aim : &session->aim,
                   .view = camera_viewport(&scene->camera, blend, size.x1, size.y1),
                   .blend = blend,
                   .hurried = true,
                   .frozen = session_is_frozen(session),
                   .analysis = scene->mode == VIEW_ANALYSIS ? &analysed->analysis : NULL,
                   .analysis_overlay = &analysed->overlay};
    if (!session->view_settings.no_shake && !out->frozen && scene->camera.mode != CAMERA_FIXED) {
        out->view.centre = vec_add(out->view.centre, effects_shake(&scene->effects, shown->game));
    }
    return status_ok();
}

scree_status drawing_draw_over_terrain(session *session, open_world *shown, const frame *frame) {
    painter *painter = shown->painter;
    painter->sprite_draw_calls = 0;
    if (frame->scene->mode == VIEW_MASK) {
        return status_ok();
    }
    glActiveTexture(GL_TEXTURE0);
    TRY(ui_prepare(&session->ui, painter->batch, frame->view.width, frame->view.height,
                   frame->hurried));
    painter_draw_sprites(painter, frame, font_solid(session->ui.font));
    if (session->view_settings.shows_interface) {
        minimap_update(&shown->minimap, shown->world.terrain, &session->theme);
        /* A finger cannot hover, so it highlights only what it presses. */
        session->ui.pointer = session->ui.keys.for_fingers ? input_pressed_place(&session->input)
                                                           : session->aim.pointer;
        batch_begin_screen(painter->batch, frame->view.width, frame->view.height);
        screens_draw(&session->screens, &session->ui, shown, frame);
        painter->sprite_draw_calls += batch_end(painter->batch);
    }
    return status_ok();
}

scree_status drawing_draw(session *session, rect size, double blend, bool hurried) {
    open_world *shown = session_shown(session);
    /* A script waits for the analysis, because its pictures must not depend on timing. */
    notice_report(&session->notice, drawing_update_analysis(shown, session->def.script != NULL));
    frame now;
    TRY(drawing_describe_frame(session, shown, size, blend, &now));
    now.hurried = hurried;
    session->view = now.view;
    shown->has_been_drawn = true;
    TRY(painter_draw_terrain(shown->painter, &now));
    return drawing_draw_over_terrain(session, shown, &now);
}

static scree_status draw_and_read(session *session, int width, int height, picture *out) {
    TRY(drawing_draw(session, (rect){0, 0, width, height}, 1, false));
    return target_read(width, height, out);
}

scree_status drawing_take_picture(session *session, int width, int height, picture *out) {
    if (!display_is_open(session->display)) {
        TRY(drawing_open_display(session, true, false));
    }
    TRY(theme_switch_update(session, true));
    /* The window is not read, because parts of it may be covered or off the screen. */
    render_target target;
    TRY(target_create(width, height, &target));
    const scree_status status = draw_and_read(session, width, height, out);
    target_release(&target);
    return status;
}

scree_status drawing_screenshot(session *session, int width, int height, const char *path) {
    if (file_is_same(path, session->def.world)) {
        return status_fail(SCREE_BAD_ARGUMENT, "%s: the screenshot would overwrite the world",
                           path);
    }
    TRY(output_guard(path, OUTPUT_PICTURE));
    picture shot = {0};
    TRY(drawing_take_picture(session, width, height, &shot));
    const scree_status status = png_save_picture(&shot, path);
    free(shot.rgba);
    return status;
}

hud_facts drawing_hud_facts(const session *session, const open_world *shown) {
    return (hud_facts){.paused = session->pacer.paused,
                       .fps = session->pacer.fps,
                       .notice = &session->notice,
                       .minimap = &shown->minimap,
                       .material_colours = shown->painter->layer_textures.material_colours};
}
