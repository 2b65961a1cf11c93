#include "app/session/real_time.h"

#include "app/platform/web_page.h"
#include "app/session/drawing.h"
#include "app/session/theme_switch.h"
#include "base/os/clock.h"
#include "data/built_in.h"

#include <stdlib.h>
#include <string.h>

/* Vsync may do nothing, so frames are limited too: a little faster, to stay out of its way. */
#define LIMIT_OVER_REFRESH 1.03
#define MINIMISED_FRAME_SECONDS 0.05
/* A world waits this long for its theme. It is then played in the old one until that comes. */
#define THEME_PATIENCE_SECONDS 10.0
#define THEME_POLL_SECONDS 0.01

static void start_pacer(session *session) {
    const int fps = session->def.fps;
    const bool paused = session->pacer.paused;
    session->pacer =
        pacer_create(clock_seconds(), fps ? fps : desktop_refresh_hertz() * LIMIT_OVER_REFRESH);
    session->pacer.paused = paused;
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

static scree_status start_loading(session *session) {
    picture icon;
    TRY(built_in_load_picture("sprites/icon.webp", &icon));
    if (session->display->desktop) {
        desktop_set_icon(session->display->desktop, &icon);
    }
    const scree_status status = loading_start(&session->loading, &icon);
    free(icon.rgba);
    return status;
}

scree_status real_time_start(session *session) {
    TRY(drawing_open_display(session, false, session->def.fps == 0));
    session->ui.sizing.density = web_page_density();
    session_use_fingers(session, web_page_is_touched());
    session->view = camera_viewport(&session_scene(session)->camera, 1, session->def.width,
                                    session->def.height);
    start_pacer(session);
    /* A script on standard input may be long in getting to its first frame. */
    if (session->def.script && strcmp(session->def.script, "-") == 0) {
        TRY(show_first_frame(session));
    }
    return start_loading(session);
}

/* A world that has been seen plays on in the old theme. One that has not waits for its own. */
static bool awaits_theme(const session *session) {
    const loading *panel = &session->loading;
    return session->theme_job.is_under_way && !session->open_world->has_been_drawn &&
           (!panel->is_under_way || clock_seconds() - panel->started_at < THEME_PATIENCE_SECONDS);
}

static scree_status load(session *session, next_frame *next) {
    TRY(drawing_take_painter(session, session_shown(session)));
    /* Another thread bakes the layers meanwhile, so that the first frame need not wait for them. */
    TRY(layer_textures_update(&session->painter->layer_textures,
                              session_shown(session)->world.terrain, session->painter->renderer,
                              true));
    const loading_tools with = {session->display, session->painter, &session->ui,
                                &session->view_settings, session->view};
    if (awaits_theme(session)) {
        next->due_at = clock_seconds() + THEME_POLL_SECONDS;
        return loading_await_theme(&session->loading, &with,
                                   theme_job_share_arrived(&session->theme_job));
    }
    TRY(loading_step(&session->loading, &with));
    return session->loading.is_under_way ? status_ok() : show_first_frame(session);
}

static scree_status follow_theme(session *session) {
    /* A script's pictures must not depend on timing. */
    TRY(theme_switch_update(session, session->def.script != NULL));
    const bool is_cold = !session->painter || session->painter->share_warm == 0;
    return !session->loading.is_under_way && (is_cold || awaits_theme(session))
               ? start_loading(session)
               : status_ok();
}

void real_time_begin_frame(session *session) {
    session->ui.keys.layout = desktop_key_layout(session->display->desktop);
    session->ui.keys.is_in_page = web_page_exists();
    session->ui.sizing.density = web_page_density();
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
        if (session_is_frozen(session)) {
            scene_tick_paused(&session_shown(session)->scene);
        } else if (session->replay) {
            /* A replay that fails is no reason to end the game. */
            if (notice_report(&session->notice, replay_tick(session->replay))) {
                session->replay->end = replay_now(session->replay);
            }
        } else {
            TRY(open_world_tick(session->open_world));
        }
    }
    return status_ok();
}

static void place_typing(session *session) {
    const focus *focus = screens_focus(&session->screens);
    const ui_button *field = focus && focus->field ? focus_button(focus, &session->ui) : NULL;
    const box place = field ? field->place : (box){0};
    web_page_set_text_place(place.x0, place.y0, place.x1, place.y1);
}

scree_status real_time_present(session *session, next_frame *next) {
    TRY(follow_theme(session));
    if (session->loading.is_under_way) {
        return load(session, next);
    }
    const rect size = display_bind(session->display);
    if (rect_empty(size)) {
        next->due_at = session->pacer.last + MINIMISED_FRAME_SECONDS;
    } else {
        TRY(drawing_draw(session, size, fmin(1, session->pacer.owed_ticks), true));
        display_present(session->display);
        place_typing(session);
        next->due_at = session->pacer.next_frame;
    }
    sound_feed(&session->sound, &session_shown(session)->scene.effects.sound,
               session_is_frozen(session));
    return status_ok();
}
