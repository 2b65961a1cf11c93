#include "app/session/screens/import_screen.h"

static bool handle_input(void *state, const input_event *event);
static bool receive(void *state, const ui_message *message);

static void draw(void *state, ui *ui, const open_world *shown, const frame *frame) {
    const import_screen *screen = state;
    import_panel_draw(ui, &screen->panel, &screen->session->notice, &shown->painter->sprites,
                      &frame->view);
}

static const screen_kind kind = {handle_input, receive, draw, .holds_game = true,
                                 .fills_window = true};

bool import_screen_is_open(const import_screen *screen) {
    return screens_have(&screen->session->screens, &kind);
}

/* A step that is under way is left to end by itself, so that closing never waits. */
static void close_panel(import_screen *screen) {
    screens_remove(&screen->session->screens, &kind);
    import_panel_release(&screen->panel);
    screen->step = IMPORT_IDLE;
    screen->shown = (import_options){0};
}

static void cancel(import_screen *screen) {
    close_panel(screen);
    screen->session->quit |= screen->unread.code != SCREE_OK;
}

void import_screen_release(import_screen *screen) {
    import_job_release(&screen->job);
    import_panel_release(&screen->panel);
}

void import_screen_forget_pictures(import_screen *screen) {
    import_panel_forget_pictures(&screen->panel);
    screen->shown = (import_options){0};
}

void import_screen_open(import_screen *screen, const char *path) {
    if (!import_job_may_be_image(path)) {
        if (world_switch_to_file(screen->session, screen->saves, path)) {
            screen->unread = status_ok();
            close_panel(screen);
        }
        return;
    }
    close_panel(screen);
    snprintf(screen->path, sizeof screen->path, "%s", path);
    screen->panel.name = file_name_of(screen->path);
    screen->session->notice.seconds_left = 0;
    screens_push(&screen->session->screens, &kind, screen);
}

static bool can_be_changed(const import_screen *screen) {
    return screen->panel.verdict && !screen->panel.accepted;
}

static bool receive(void *state, const ui_message *message) {
    import_screen *screen = state;
    /* A gamepad has no Enter or Escape, so Start accepts and Back cancels. */
    if (message->kind == UI_CANCEL || ui_message_is(message, ACTION_BACK) ||
        ui_message_is(message, ACTION_RESET)) {
        cancel(screen);
        return true;
    }
    if (ui_message_is(message, ACTION_ACCEPT) || ui_message_is(message, ACTION_MENU)) {
        screen->panel.accepted = true;
        return true;
    }
    const bool taken =
        can_be_changed(screen) && import_choices_receive(&screen->panel.choices, message);
    /* A held action is passed on too, so that its release finds its press. */
    return taken && !actions[message->action].held;
}

/* The digits toggle the swatches. They go by position, as they do in the game. */
static bool handle_input(void *state, const input_event *event) {
    const int swatch = event->key.code - '1';
    if (event->kind == INPUT_SCROLL || (event->kind == INPUT_POINTER_PAN && event->down)) {
        return true; /* They would move a view that cannot be seen. */
    }
    return event->kind == INPUT_KEY && event->down && swatch >= 0 &&
           swatch < IMPORT_MOST_SWATCHES &&
           receive(state, &(ui_message){UI_TOGGLE_SWATCH, .choice = swatch});
}

static void show_choices(import_screen *screen) {
    const import_source *source = &screen->job.source;
    const import_options *given = &screen->job.options;
    import_panel *panel = &screen->panel;
    panel->width = source->width;
    panel->choices =
        import_choices_start(&source->reduced, &source->palette, given, &source->reading);
    if (given->texel_size == 0 && !source->exported) {
        panel->choices.texel_size = source->reading.fit_texel_size;
    }
    panel->verdict = !source->guessed        ? "Scree cannot tell air from ground. Pick the air."
                     : !source->reading.sure ? "Scree is not sure what is ground. Choose a reading."
                                             : "Open this picture as a level?";
}

static void show_preview(import_screen *screen) {
    const import_job *job = &screen->job;
    import_panel *panel = &screen->panel;
    for (int i = 0; i < panel->choices.count; i++) {
        offered_reading *reading = &panel->choices.readings[i];
        if (!reading->previewed && import_rules_match(&reading->rule, &job->options.rule)) {
            *reading =
                (offered_reading){reading->rule, true, job->preview.air, job->preview.ground_share};
            panel_picture_set(&panel->thumbnails[i], &job->preview.thumbnail, job->preview.aspect);
        }
    }
    if (job->wants_large) {
        panel_picture_set(&panel->large, &job->preview.large, job->preview.aspect);
        panel->stand = job->preview.stand;
        screen->shown = job->options;
    }
    import_choices_catch_up(&panel->choices);
}

/* If the last world's edits could not be kept, the panel stays and says so. */
static void open_made_world(import_screen *screen) {
    import_job *job = &screen->job;
    screen->panel.accepted = false;
    if (world_switch_to_image(screen->session, screen->saves, &job->made, job->path,
                              &job->options)) {
        screen->unread = status_ok();
        close_panel(screen);
    }
}

static void report_failure(import_screen *screen, import_step failed, scree_status status) {
    notice_report(&screen->session->notice, status);
    screen->panel.accepted = false;
    if (failed != IMPORT_MAKES) {
        cancel(screen);
    }
}

static void finish_step(import_screen *screen) {
    const import_step finished = screen->step;
    screen->step = IMPORT_IDLE;
    if (screen->job.worker.status.code) {
        report_failure(screen, finished, screen->job.worker.status);
    } else if (finished == IMPORT_READS) {
        show_choices(screen);
    } else if (finished == IMPORT_PREVIEWS) {
        show_preview(screen);
    } else {
        open_made_world(screen);
    }
}

/* The chosen reading comes first, and the other thumbnails are painted while there is time. */
static scree_status start_step(import_screen *screen) {
    const import_choices *choices = &screen->panel.choices;
    import_job *job = &screen->job;
    if (!screen->panel.verdict) {
        screen->step = IMPORT_READS;
        return import_job_read(job, screen->path, &screen->session->def.import);
    }
    const import_options chosen = import_choices_options(choices, choices->selected);
    if (screen->panel.accepted && !choices->toggle_waits) {
        screen->step = IMPORT_MAKES;
        return import_job_make(job, &chosen);
    }
    screen->step = IMPORT_PREVIEWS;
    if (chosen.art != screen->shown.art || !import_rules_match(&chosen.rule, &screen->shown.rule)) {
        return import_job_preview(job, &chosen, true);
    }
    for (int i = 0; i < choices->count; i++) {
        if (!choices->readings[i].previewed) {
            const import_options other = import_choices_options(choices, i);
            return import_job_preview(job, &other, false);
        }
    }
    screen->step = IMPORT_IDLE;
    return status_ok();
}

void import_screen_update(import_screen *screen) {
    if (worker_finish(&screen->job.worker, false) && screen->step != IMPORT_IDLE) {
        finish_step(screen);
    }
    if (screen->job.worker.busy) {
        return;
    }
    if (!import_screen_is_open(screen)) {
        import_job_release(&screen->job);
        return;
    }
    const scree_status status = start_step(screen);
    if (status.code) {
        report_failure(screen, screen->step, status);
    }
}
