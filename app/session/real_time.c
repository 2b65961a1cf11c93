#include "app/session/real_time.h"

#include "app/session/drawing.h"
#include "base/os/clock.h"
#include "data/built_in.h"

#include <stdlib.h>
#include <string.h>

/* Vsync may do nothing, so frames are limited too: a little faster, to stay out of its way. */
#define LIMIT_OVER_REFRESH 1.03
#define MINIMISED_FRAME_SECONDS 0.05

static void start_pacer(session *session) {
    const int fps = session->def.fps;
    session->pacer =
        pacer_create(clock_seconds(), fps ? fps : desktop_refresh_hertz() * LIMIT_OVER_REFRESH);
}

/* The first frame is exact, which takes time that the game should not catch up on. */
static scree_status show_first_frame(session *session) {
    const rect size = display_bind(session->display);
    if (!rect_empty(size)) {
        TRY(drawing_draw(session, size, 1, false));
        display_present(session->display);
    }
    start_pacer(session);
    return status_ok();
}

scree_status real_time_start(session *session) {
    TRY(drawing_open_display(session, false, session->def.fps == 0));
    session->view = camera_viewport(&session_scene(session)->camera, 1, session->def.width,
                                    session->def.height);
    start_pacer(session);
    /* A script on standard input may be long in getting to its first frame. */
    if (session->def.script && strcmp(session->def.script, "-") == 0) {
        TRY(show_first_frame(session));
    }

    /* The picture is packaging/scree.svg, drawn 128 pixels wide by rsvg-convert. */
    picture icon;
    TRY(built_in_load_picture("sprites/icon.png", &icon));
    desktop_set_icon(session->display->desktop, &icon);
    const scree_status status = loading_start(&session->loading, &icon);
    free(icon.rgba);
    return status;
}

static scree_status load(session *session) {
    TRY(drawing_take_painter(session, session->open_world));
    /* Another thread bakes the layers meanwhile, so that the first frame need not wait for them. */
    TRY(layer_textures_update(&session->painter->layer_textures, session_game(session)->terrain,
                              session->painter->renderer, true));
    TRY(loading_step(&session->loading,
                     &(loading_tools){session->display, session->painter, &session->ui,
                                      &session->view_settings, session->view}));
    return session->loading.is_under_way ? status_ok() : show_first_frame(session);
}

void real_time_begin_frame(session *session) {
    session->ui.layout.layout = desktop_key_layout(session->display->desktop);
    const double before = session->pacer.last;
    pacer_begin_frame(&session->pacer, clock_seconds());
    session->notice.seconds_left -= session->pacer.last - before;
    session->input.navigation.desktop = session->display->desktop;
    navigation_repeat(&session->input.navigation, session->pacer.last, &session->ui,
                      &session->screens);
    session_tidy(session);
}

scree_status real_time_advance(session *session, uint64_t until) {
    while (!session->loading.is_under_way && session_game(session)->tick < until &&
           pacer_take_tick(&session->pacer)) {
        if (session_holds_game(session)) {
            scene_tick_paused(session_scene(session));
        } else {
            TRY(open_world_tick(session->open_world));
        }
    }
    return status_ok();
}

scree_status real_time_present(session *session, next_frame *next) {
    if (session->loading.is_under_way) {
        return load(session);
    }
    const rect size = display_bind(session->display);
    if (rect_empty(size)) {
        next->due_at = session->pacer.last + MINIMISED_FRAME_SECONDS;
    } else {
        TRY(drawing_draw(session, size, fmin(1, session->pacer.owed_ticks), true));
        display_present(session->display);
        next->due_at = session->pacer.next_frame;
    }
    sound_feed(&session->sound, &session_scene(session)->effects.sound,
               session_holds_game(session));
    return status_ok();
}
