#include "app/session/screens/runs_screen.h"

static bool receive(void *state, const ui_message *message);
static void draw(void *state, ui *ui, const open_world *shown, const frame *frame);

static const screen_kind kind = {.receive = receive,
                                 .draw = draw,
                                 .holds_game = true,
                                 .fills_window = true,
                                 .takes_focus = true,
                                 .ignores_drops = true};

static void save(kept_runs *runs, run_choice which, run_deed deed) {
    recorded_run chosen = {0};
    if (!notice_report(&runs->session->notice, kept_runs_copy(runs, which, &chosen))) {
        kept_runs_save(runs, &chosen, deed);
    }
    run_release(&chosen);
}

static bool receive(void *state, const ui_message *message) {
    replay_screen *watching = state;
    if (message->kind == UI_CHOOSE && message->choice == RUN_WATCH) {
        replay_screen_open(watching, (run_choice)message->amount);
    } else if (message->kind == UI_CHOOSE) {
        save(watching->runs, (run_choice)message->amount, (run_deed)message->choice);
    } else if (ui_message_is(message, ACTION_BACK) || ui_message_is(message, ACTION_RUNS) ||
               ui_message_is(message, ACTION_MENU)) {
        screens_remove(&watching->runs->session->screens, &kind);
    } else {
        return false;
    }
    return true;
}

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)shown, (void)frame;
    const kept_runs *runs = ((const replay_screen *)state)->runs;
    if (!screens_on_top(&runs->session->screens, &kind)) {
        return;
    }
    runs_panel panel = {.clip_most_seconds = CLIP_MOST_SECONDS, .news = kept_runs_news(runs)};
    for (run_choice each = 0; each < RUN_CHOICES; each++) {
        panel.runs[each] = kept_runs_describe(runs, each);
    }
    runs_panel_draw(ui, &panel);
}

void runs_screen_open(replay_screen *watching) {
    session *session = watching->runs->session;
    session->notice.seconds_left = 0; /* The panel shows notices as its own. */
    screens_push(&session->screens, &kind, watching);
}
