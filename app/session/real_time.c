#include "app/session/real_time.h"

#include "app/session/drawing.h"
#include "base/os/clock.h"
#include "data/built_in.h"

#include <stdlib.h>

/* Vsync may do nothing, so frames are limited too: a little faster, to stay out of its way. */
#define LIMIT_OVER_REFRESH 1.03
#define MINIMISED_FRAME_SECONDS 0.05

/* The picture is packaging/scree.svg, drawn 128 pixels wide by rsvg-convert. */
static scree_status set_icon(desktop *desktop) {
    picture icon;
    TRY(built_in_load_picture("sprites/icon.png", &icon));
    desktop_set_icon(desktop, &icon);
    free(icon.rgba);
    return status_ok();
}

scree_status real_time_start(session *session) {
    const int fps = session->def.fps;
    TRY(drawing_open_display(session, false, fps == 0));
    TRY(set_icon(session->display->desktop));
    /* The first frame builds the shaders, which is not time that the game should catch up on. */
    const rect size = display_bind(session->display);
    if (!rect_empty(size)) {
        TRY(drawing_draw(session, size, 1));
    }
    display_present(session->display);
    session->pacer =
        pacer_create(clock_seconds(), fps ? fps : desktop_refresh_hertz() * LIMIT_OVER_REFRESH);
    return status_ok();
}

void real_time_begin_frame(session *session) {
    session->ui.layout = desktop_key_layout(session->display->desktop);
    const double before = session->pacer.last;
    pacer_begin_frame(&session->pacer, clock_seconds());
    session->notice.seconds_left -= session->pacer.last - before;
    session_tidy(session);
}

scree_status real_time_advance(session *session, uint64_t until) {
    while (session_game(session)->tick < until && pacer_take_tick(&session->pacer)) {
        if (session_holds_game(session)) {
            scene_tick_paused(session_scene(session));
        } else {
            TRY(open_world_tick(session->open_world));
        }
    }
    return status_ok();
}

scree_status real_time_present(session *session, next_frame *next) {
    const rect size = display_bind(session->display);
    if (rect_empty(size)) {
        next->due_at = session->pacer.last + MINIMISED_FRAME_SECONDS;
    } else {
        TRY(drawing_draw(session, size, fmin(1, session->pacer.owed_ticks)));
        display_present(session->display);
        next->due_at = session->pacer.next_frame;
    }
    sound_feed(&session->sound, &session_scene(session)->effects.sound,
               session_holds_game(session));
    return status_ok();
}
