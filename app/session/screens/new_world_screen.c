#include "app/session/screens/new_world_screen.h"

static bool handle_input(void *state, const input_event *event);
static bool receive(void *state, const ui_message *message);

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    (void)shown, (void)frame;
    const new_world_screen *screen = state;
    new_world_panel_draw(ui, &screen->panel);
}

static const screen_kind kind = {handle_input, receive, draw, .holds_game = true,
                                 .takes_focus = true};

static void close_panel(new_world_screen *screen) {
    screens_remove(&screen->session->screens, &kind);
    screen->panel.accepted = false;
}

static bool receive(void *state, const ui_message *message) {
    new_world_screen *screen = state;
    if (ui_message_is(message, ACTION_BACK) || ui_message_is(message, ACTION_NEW_WORLD)) {
        close_panel(screen);
        return true;
    }
    return new_world_panel_receive(&screen->panel, message);
}

/* While the focus is on Create, where it starts, the left and right arrows choose the seed. */
static bool handle_input(void *state, const input_event *event) {
    new_world_screen *screen = state;
    const int step = (event->key.code == KEY_RIGHT) - (event->key.code == KEY_LEFT);
    if (event->kind != INPUT_KEY || !event->down || step == 0 ||
        !screens_on_top(&screen->session->screens, &kind)) {
        return false;
    }
    const ui_button *button =
        focus_button(screens_focus(&screen->session->screens), &screen->session->ui);
    if (button && !button->is_preferred) {
        return false;
    }
    receive(screen, &(ui_message){UI_ACTION, .action = step > 0 ? ACTION_DRIVE : ACTION_REVERSE});
    return true;
}

void new_world_screen_init(new_world_screen *screen, session *session, save_manager *saves) {
    *screen = (new_world_screen){session, saves, .panel.recipe = recipe_default(GEN_HILLS)};
}

void new_world_screen_release(new_world_screen *screen) {
    new_world_job_release(&screen->job);
    new_world_panel_release(&screen->panel);
}

void new_world_screen_open(new_world_screen *screen) {
    screens_push(&screen->session->screens, &kind, screen);
}

/* Returns whether it was a failure. */
static bool close_if_failed(new_world_screen *screen, scree_status status) {
    if (notice_report(&screen->session->notice, status)) {
        close_panel(screen);
    }
    return status.code != SCREE_OK;
}

void new_world_screen_update(new_world_screen *screen) {
    new_world_panel *panel = &screen->panel;
    new_world_job *job = &screen->job;
    if (worker_finish(&job->worker, false) && !close_if_failed(screen, job->worker.status)) {
        new_world_panel_set_preview(panel, &job->preview);
    }
    if (panel->accepted && panel->blank) {
        close_panel(screen);
        world_switch_to_blank(screen->session, screen->saves, (int)panel->recipe.values[GEN_WIDTH],
                              (int)panel->recipe.values[GEN_HEIGHT]);
    }
    if (job->worker.busy) {
        return;
    }
    panel->stale = !new_world_job_has_made(job, &panel->recipe);
    if (!screens_have(&screen->session->screens, &kind) || panel->blank) {
        new_world_job_release(job);
    } else if (panel->stale) {
        close_if_failed(screen, new_world_job_start(job, &panel->recipe, NEW_WORLD_PREVIEW_WIDTH,
                                                    NEW_WORLD_PREVIEW_HEIGHT));
    } else if (panel->accepted) {
        close_panel(screen);
        world_switch_to_generated(screen->session, screen->saves, &job->made);
    }
}
