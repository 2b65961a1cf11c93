#include "app/session/screens/replay_screen.h"

#include "app/session/drawing.h"

static void show(session *session, replay *replay) {
    /* The painter is turned to whichever world has none. It must not be left on one that closes. */
    session_shown(session)->painter = NULL;
    session->replay = replay;
    if (session->painter) {
        notice_report(&session->notice, drawing_take_painter(session, session_shown(session)));
    }
}

/* A failure leaves the screen as it was. */
static bool start(replay_screen *screen, const recorded_run *run) {
    session *session = screen->runs->session;
    replay fresh;
    if (notice_report(&session->notice,
                      replay_open(&fresh, run, session_scene(session)->camera.aspect))) {
        return false;
    }
    show(session, NULL);
    replay_close(&screen->replay);
    screen->replay = fresh;
    show(session, &screen->replay);
    return true;
}

static bool receive(void *state, const ui_message *message) {
    replay_screen *screen = state;
    replay *replay = &screen->replay;
    const bool toggles = ui_message_is(message, ACTION_PAUSE);
    if (message->kind == UI_CHOOSE) {
        kept_runs_save(screen->runs, &replay->run, (run_deed)message->choice);
    } else if (ui_message_is(message, ACTION_BACK) || ui_message_is(message, ACTION_MENU)) {
        replay_screen_close(screen);
    } else if (ui_message_is(message, ACTION_RESET) || (toggles && replay_has_ended(replay))) {
        start(screen, &replay->run);
    } else if (toggles) {
        replay->is_paused = !replay->is_paused;
    } else if (ui_message_is(message, ACTION_ZOOM_IN) || ui_message_is(message, ACTION_ZOOM_OUT)) {
        camera *camera = &replay->world->scene.camera;
        camera_zoom(camera, message->action == ACTION_ZOOM_IN ? 2 : -2, camera->centre);
    } else {
        return false;
    }
    return true;
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)frame;
    const replay_screen *screen = state;
    const replay *replay = &screen->replay;
    const uint64_t now = replay_now(replay), from = replay->run.shown_from;
    const bool is_winding = now < from;
    const double ticks = screen->which != RUN_ATTEMPT ? shown->game->race.ticks
                         : is_winding                 ? 0
                                                      : (double)(now - from);
    replay_panel_draw(ui, &(replay_panel){screen->which, ticks * TICK_SECONDS,
                                          is_winding ? (double)now / (double)from
                                                     : replay_share_played(replay, from),
                                          is_winding, replay->is_paused, replay_has_ended(replay),
                                          replay->has_strayed, kept_runs_news(screen->runs)});
}

static const screen_kind kind = {.receive = receive,
                                 .draw = draw,
                                 .holds_game = true,
                                 .fills_window = true,
                                 .takes_focus = true,
                                 .ignores_drops = true};

void replay_screen_open(replay_screen *screen, run_choice which) {
    session *session = screen->runs->session;
    recorded_run chosen = {0};
    if (!notice_report(&session->notice, kept_runs_copy(screen->runs, which, &chosen)) &&
        start(screen, &chosen)) {
        screen->which = which;
        session->notice.seconds_left = 0;
        screens_push(&session->screens, &kind, screen);
    }
    run_release(&chosen);
}

void replay_screen_close(replay_screen *screen) {
    if (screen->replay.world) {
        screens_remove(&screen->runs->session->screens, &kind);
        show(screen->runs->session, NULL);
        replay_close(&screen->replay);
    }
}

void replay_screen_update(replay_screen *screen) {
    replay *replay = &screen->replay;
    if (replay->world && notice_report(&screen->runs->session->notice,
                                       replay_wind(replay, replay->run.shown_from))) {
        replay_screen_close(screen);
    }
}
