#include "app/session/runs/finish_line.h"

#include "app/game/fair_play.h"
#include "app/session/world_switch.h"
#include "app/ui/finish_panel.h"

/* The panel makes way for a player who is still driving this long after the finish, and this far
 * from it. */
enum { LINGERING_TICKS = 4 * TICKS_PER_SECOND };
#define NEAR_FINISH 2500.0

/* The autopilot may show how a level is done, but it wins nothing. */
static bool is_players_own(const race *race) {
    return !race->helped && !race->by_autopilot;
}

static medal medal_won(const game *game) {
    return is_players_own(&game->race) ? fair_play_medal(game) : MEDAL_NONE;
}

/* After the last level, and in any other world, it is the first that has yet to be finished. */
static const built_in_level *find_next(const progress *progress, const built_in_level *level) {
    const built_in_level *next = level ? built_in_level_after(level) : NULL;
    for (int i = 0; !next && i < built_in_level_count; i++) {
        const built_in_level *each = &built_in_levels[i];
        next = each != level && !progress_of(progress, each->name).finished ? each : NULL;
    }
    return next;
}

static void note_finish(finish_line *finish) {
    session *session = finish->runs->session;
    const game *game = session_game(session);
    const built_in_level *level = session_level(session);
    if (level && is_players_own(&game->race)) {
        notice_report(&session->notice,
                      progress_note_finish(finish->progress, level->name,
                                           game->race.ticks * TICK_SECONDS, medal_won(game)));
    }
    if (game->race.is_best) {
        kept_runs_keep_best(finish->runs);
    }
    finish->is_closed = false;
    finish->finished_at = game->tick;
    finish->next = find_next(finish->progress, level);
    finish->is_on_level = level != NULL;
}

static bool drives_on(const finish_line *finish) {
    const session *session = finish->runs->session;
    const game *game = session_game(session);
    return game->controls.throttle != 0 && game->tick > finish->finished_at + LINGERING_TICKS &&
           vec_distance(scene_subject(session_scene(session)).position,
                        game->terrain->layout.course.finish) > NEAR_FINISH;
}

void finish_line_update(finish_line *finish) {
    if (run_log_take_finish(&finish->runs->session->open_world->log)) {
        note_finish(finish);
    }
    finish->is_closed |= drives_on(finish);
}

bool finish_line_shows_panel(const finish_line *finish) {
    const session *session = finish->runs->session;
    const game *game = session_game(session);
    return game->race.phase == RACE_FINISHED && !finish->is_closed && !game->editor.active &&
           !screens_hold_game(&session->screens);
}

void finish_line_note_input(finish_line *finish, const input_event *event) {
    const bool pulls_trigger = event->kind == INPUT_PAD_AXES && event->axes.right_trigger > 0.5;
    if (event->kind == INPUT_PAD_BUTTON || pulls_trigger) {
        finish->uses_pad = true;
    } else if (event->kind == INPUT_KEY) {
        finish->uses_pad = false;
    }
}

void finish_line_draw(const finish_line *finish, ui *ui) {
    const game *game = session_game(finish->runs->session);
    if (finish_line_shows_panel(finish)) {
        finish_panel_draw(ui, &(finish_panel){game, medal_won(game),
                                              finish->next ? finish->next->title : NULL,
                                              finish->is_on_level, finish->uses_pad});
    }
}

ui_message finish_line_receive(finish_line *finish, const ui_message *message) {
    if (!finish_line_shows_panel(finish)) {
        return *message;
    }
    if (finish->uses_pad && ui_message_is(message, FINISH_PAD_WATCH)) {
        return ui_action_message(ACTION_WATCH);
    }
    const bool is_shortcut = ui_message_is(message, ACTION_ACCEPT) ||
                             (finish->uses_pad && ui_message_is(message, FINISH_PAD_NEXT));
    if (finish->next && (message->kind == UI_NEXT_LEVEL || (is_shortcut && finish->is_on_level))) {
        world_switch_to_level(finish->runs->session, finish->saves, finish->next);
    } else if (message->kind == UI_CANCEL) {
        finish->is_closed = true;
    } else {
        return *message;
    }
    return ui_action_message(ACTION_NONE);
}
