#include "app/session/loop.h"

#include "app/platform/console.h"
#include "base/os/clock.h"
#include "base/os/signals.h"

/* Vsync may do nothing, so frames are limited too: a little faster, to stay out of its way. */
#define LIMIT_OVER_REFRESH 1.03
#define MINIMISED_FRAME_SECONDS 0.05

scree_status loop_start(loop *started, session *session) {
    *started = (loop){.session = session};
    TRY(session_open_display(session, false));
    const int fps = session->options->fps;
    /* The first frame builds the shaders, which is not time that the game should catch up on. */
    const rect size = display_bind(&session->display);
    TRY(rect_empty(size) ? status_ok() : session_draw(session, size, 1));
    desktop_present(session->display.desktop);
    started->pacer =
        pacer_create(clock_seconds(), fps ? fps : desktop_refresh_hertz() * LIMIT_OVER_REFRESH);
    return status_ok();
}

void loop_stop(loop *loop) {
    audio_close(loop->audio);
}

scree_status loop_advance(loop *loop, uint64_t until) {
    open_world *open_world = loop->session->open_world;
    while (open_world->game->tick < until && pacer_take_tick(&loop->pacer)) {
        if (hud_holds_game(&loop->session->hud)) {
            scene_tick_paused(&open_world->scene);
        } else {
            TRY(open_world_tick(open_world));
        }
    }
    return status_ok();
}

static void make_sound(void *context, float *samples, int count) {
    loop *loop = context;
    const hud *hud = &loop->session->hud;
    synth_controls *sound = &loop->session->open_world->scene.effects.sound;
    synth_render(&loop->synth, hud->muted || hud_holds_game(hud) ? (synth_controls){0} : *sound,
                 samples, count);
    synth_clear_one_offs(sound);
}

/* The device is opened when sound is first wanted, so a muted run never touches it. */
static void feed_sound(loop *loop) {
    if (!loop->audio_tried && !loop->session->hud.muted) {
        loop->audio_tried = true;
        const scree_status status = audio_open(SYNTH_RATE, false, &loop->audio);
        if (status.code) {
            console_say("%s; playing without sound", status.message);
        }
    }
    if (loop->audio) {
        audio_feed(loop->audio, make_sound, loop);
    }
}

scree_status loop_present(loop *loop) {
    session *session = loop->session;
    const double began = loop->pacer.last;
    const rect size = display_bind(&session->display);
    if (!rect_empty(size)) {
        TRY(session_draw(session, size, fmin(1, loop->pacer.owed_ticks)));
        desktop_present(session->display.desktop);
    }
    feed_sound(loop);
    clock_sleep_until(rect_empty(size) ? began + MINIMISED_FRAME_SECONDS : loop->pacer.next_frame);
    pacer_begin_frame(&loop->pacer, clock_seconds());
    session->hud.fps = loop->pacer.fps;
    session->hud.message_seconds -= loop->pacer.last - began;
    return status_ok();
}

static void note_quit(void *context, const desktop_event *event) {
    session *session = context;
    session->quit |= event->kind == DESKTOP_ACTION && event->action == ACTION_QUIT && event->down;
}

void loop_watch_for_quit(session *session) {
    if (session->display.desktop) {
        desktop_poll(session->display.desktop, note_quit, session);
    }
}

bool loop_running(const session *session) {
    return !session->quit && !signals_stop_requested();
}
