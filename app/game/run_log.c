#include "app/game/run_log.h"

/* A replay starts this long before the player first does something. */
enum { LEAD_TICKS = TICKS_PER_SECOND / 2 };

static void give_up(run_log *log, scree_status fault) {
    if (fault.code && !log->fault.code) {
        log->fault = status_about("This run cannot be played again", fault);
        run_release(&log->attempt);
    }
}

static void add(run_log *log, const game *game, command given) {
    if (!log->fault.code) {
        give_up(log, run_add(&log->attempt, game_ticks_since_start(game), &given));
    }
}

static void add_unless(run_log *log, const game *game, verb verb, double value, double usual) {
    if (value != usual) {
        add(log, game, (command){verb, .values = {value}});
    }
}

static void add_selection(run_log *log, const game *game, verb verb) {
    const layer_kind kind = grammar[verb].stack;
    if (game->terrain->layout.stacks[kind].count > 1) {
        const int selected = editor_selection(&game->editor, game->terrain, kind);
        add(log, game, (command){verb, .values = {1 + max_int(selected, 0)}});
    }
}

/* A reset leaves the editor's settings alone. Most runs never open it, so they are only added for
 * one that does. This opens the replay's editor. */
static void add_editor_settings(run_log *log, const game *game) {
    const editor *editor = &game->editor;
    const paint_limits *limits = &editor->limits;
    log->has_editor_settings = true;
    add(log, game, (command){VERB_TOOL, .values = {editor->tool}});
    add(log, game,
        (command){VERB_BRUSH,
                  .values = {editor->asked_radius, editor->brush.falloff, editor->brush.strength}});
    add(log, game, (command){VERB_SEED, .values = {(double)editor->seed}});
    add(log, game, (command){.verb = VERB_LIMIT_NONE});
    add(log, game,
        (command){VERB_LIMIT_SLOPE, .values = {limits->least_slope, limits->most_slope}});
    if (isfinite(limits->least_height)) {
        add(log, game,
            (command){VERB_LIMIT_HEIGHT, .values = {limits->least_height, limits->most_height}});
    }
    add_selection(log, game, VERB_LAYER_SELECT);
    add_selection(log, game, VERB_DECORATION_SELECT);
}

static void begin_attempt(run_log *log, const game *game) {
    run_release(&log->attempt);
    *log = (run_log){.is_on = true,
                     .fresh_starts = game->fresh_starts,
                     .first_depth = history_depth(game->history),
                     .has_played = game->controls.throttle != 0,
                     .last = log->last,
                     .last_fault = log->last_fault,
                     .best = log->best,
                     .best_ghost = log->best_ghost};
    world without_ghost = *game->world;
    without_ghost.best = NULL;
    give_up(log, world_snapshot(&without_ghost, &log->attempt.start));
    add_unless(log, game, VERB_WIND, game->wind, CANNON_DEFAULT_WIND);
    add_unless(log, game, VERB_THROTTLE, game->controls.throttle, 0);
    add_unless(log, game, VERB_BRAKE, game->controls.brake, 0);
    add_unless(log, game, VERB_LEAN, game->controls.lean, 0);
    if (game->editor.active) {
        add_editor_settings(log, game);
    }
}

static bool opens_editor(const command *command) {
    return command->verb == VERB_TOOL || (command->verb == VERB_EDIT && command->values[0] != 0);
}

void run_log_prepare(run_log *log, const game *game, const command *coming) {
    if (!log->is_on) {
        return;
    }
    if (log->fresh_starts != game->fresh_starts) {
        begin_attempt(log, game);
    }
    if (coming && opens_editor(coming) && !log->has_editor_settings) {
        add_editor_settings(log, game);
    }
    log->depth = history_depth(game->history);
}

/* A replay's history begins with the attempt, so it lacks the steps from before. */
static void check_history(run_log *log, const game *game, verb given) {
    const int depth = history_depth(game->history);
    log->has_undone |= given == VERB_UNDO && depth < log->depth;
    if (depth < log->first_depth ||
        (given == VERB_REDO && depth > log->depth && !log->has_undone)) {
        give_up(log, status_fail(SCREE_BAD_DATA, "an undo or a redo reached back past its reset"));
    }
}

static bool is_playing(const command *given) {
    const bool is_control =
        given->verb == VERB_THROTTLE || given->verb == VERB_BRAKE || given->verb == VERB_LEAN;
    return is_control ? given->values[0] != 0 : given->verb != VERB_RELEASE;
}

static void find_what_to_show(run_log *log, const game *game, const command *given) {
    const uint64_t now = game_ticks_since_start(game);
    uint64_t *from = &log->attempt.shown_from;
    if (game->editor.active || given->verb == VERB_EDIT) {
        if (game->race.phase == RACE_WAITING) {
            log->has_played = false;
            *from = now;
        }
    } else if (!log->has_played && is_playing(given)) {
        log->has_played = true;
        *from = now > *from + LEAD_TICKS ? now - LEAD_TICKS : *from;
    }
}

void run_log_note_command(run_log *log, const game *game, const command *given, bool failed) {
    if (!log->is_on || log->fresh_starts != game->fresh_starts) {
        return;
    }
    /* A command that failed would stop a script, and all that it did was let go of the mouse. */
    if (!failed || grammar[given->verb].ends_drag) {
        add(log, game, failed ? (command){.verb = VERB_RELEASE} : *given);
    }
    check_history(log, game, given->verb);
    find_what_to_show(log, game, given);
}

bool run_log_take_finish(run_log *log) {
    const bool is_new = log->has_new_finish;
    log->has_new_finish = false;
    return is_new;
}

bool run_log_has_attempt(const run_log *log, const game *game) {
    return log->fresh_starts == game->fresh_starts && log->has_played;
}

scree_status run_log_copy_attempt(const run_log *log, const game *game, recorded_run *copy) {
    *copy = (recorded_run){0};
    TRY(log->fault);
    TRY(run_copy(&log->attempt, copy));
    copy->hash = game_hash_since_start(game);
    const scree_status status = run_add(copy, game_ticks_since_start(game), NULL);
    if (status.code) {
        run_release(copy);
    }
    return status;
}

static void forget_best(run_log *log) {
    run_release(&log->best);
    ghost_release(log->best_ghost);
    log->best_ghost = NULL;
}

static void note_finish(run_log *log, const game *game) {
    log->has_new_finish = true;
    run_release(&log->last);
    log->last_fault = run_log_copy_attempt(log, game, &log->last);
    log->last.race_ticks = game->race.ticks;
    if (game->race.is_best) {
        forget_best(log);
        if (run_exists(&log->last) && !run_copy(&log->last, &log->best).code) {
            log->best_ghost = ghost_retain(game->world->best);
        }
    }
}

void run_log_note_tick(run_log *log, const game *game) {
    if (!log->is_on) {
        return;
    }
    if (game_ticks_since_start(game) == RUN_MOST_SECONDS * TICKS_PER_SECOND) {
        give_up(log, status_fail(SCREE_TOO_LARGE, "its reset was over an hour ago"));
    }
    const bool has_finished = game->race.phase == RACE_FINISHED;
    if (has_finished && !log->has_finished) {
        note_finish(log, game);
    }
    log->has_finished = has_finished;
}

void run_log_release(run_log *log) {
    run_release(&log->attempt);
    run_release(&log->last);
    forget_best(log);
}
