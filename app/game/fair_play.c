#include "app/game/fair_play.h"

#include "terrain/field.h"

play_tool fair_play_tool_at(const game *game, vec point) {
    const cpBody *body = grab_body_at(game->simulation->space, point);
    for (int i = 0; body && i < game->props.count; i++) {
        if (game->props.items[i].debris.body == body) {
            return play_tool_of_prop(game->props.items[i].kind);
        }
    }
    return body ? PLAY_CARRY : field_is_ground(game->terrain, point) ? PLAY_PULL : PLAY_DIG;
}

bool fair_play_permit(game *game, play_tool tool) {
    if (game->editor.active) {
        fair_play_spoil(game, "a tool was used in the editor");
        return true;
    }
    return referee_permit(&game->referee, game_rules(game), tool);
}

void fair_play_spoil(game *game, const char *how) {
    game->referee.spoiled |= referee_is_needed(game_rules(game));
    if (game->referee.spoiled) {
        race_note_help(&game->race, how);
    }
}

/* Whether a command pours no more than a click does, in a level that makes a tool of that. */
static bool is_fair_pour(const game *game, const command *command) {
    const rules *rules = game_rules(game);
    return (command->verb == VERB_POUR || command->verb == VERB_WATER) && !game->editor.active &&
           rules_limit_tools(rules) &&
           rules_allow(rules, command->verb == VERB_POUR ? PLAY_SCREE : PLAY_WATER) &&
           command->values[2] <= stroke_pour_radius(game->terrain);
}

/* Only a script can choose a shell's speed or the wind. */
static bool is_unfair_shot(const game *game, const command *command) {
    return command->verb == VERB_FIRE &&
           !referee_objection(&game->referee, game_rules(game), PLAY_CANNON) &&
           (command->values[1] != CANNON_SPEED || game->wind != CANNON_DEFAULT_WIND);
}

void fair_play_note_command(game *game, const command *command) {
    if (is_fair_pour(game, command)) {
        game->referee.has_used_tools = true;
    } else if (grammar[command->verb].spoils_race) {
        const char *how = command->verb == VERB_POUR    ? "scree was poured"
                          : command->verb == VERB_WATER ? "water was poured"
                                                        : "it used a command that no racer has";
        race_note_help(&game->race, how);
        fair_play_spoil(game, how);
    } else if (is_unfair_shot(game, command) ||
               (command->verb == VERB_WIND && game->cannon.count > 0)) {
        fair_play_spoil(game, "the wind or a shell's speed was changed");
    }
}

void fair_play_note_edit(game *game, const command *command) {
    const verb verb = command ? command->verb : VERB_NONE;
    const bool swaps_step = verb == VERB_UNDO || verb == VERB_REDO;
    /* The first pour adds the material, and undoing that removes it, but neither is an edit. */
    if (verb == VERB_RESET || (command && is_fair_pour(game, command)) ||
        (swaps_step && rules_limit_tools(game_rules(game)))) {
        return;
    }
    race_note_edit(&game->race);
    /* Before any play, changing a rule only makes another course, which has yet to be driven. */
    if (grammar[verb].sets_rule && !game->referee.has_used_tools && !game->referee.spoiled) {
        game_commit(game);
        referee_restart(&game->referee, history_depth(game->history));
    } else {
        fair_play_spoil(game, "the level has not been reset since it was changed");
    }
}

void fair_play_note_step_swapped(game *game, int step, bool moved_buggy) {
    const bool is_own = referee_follow_history(&game->referee, step, history_depth(game->history));
    if (!rules_limit_tools(game_rules(game))) {
        race_note_step_swapped(&game->race, step);
    }
    /* Undoing half a tunnel could lift the buggy out at the far side, with its digging refunded. */
    if (!is_own || (moved_buggy && game_rules(game)->dig_budget > 0)) {
        fair_play_spoil(game, is_own ? "an undo or a redo moved the buggy"
                                     : "an undo or a redo reached back past the reset");
    }
}

medal fair_play_medal(const game *game) {
    const race *race = &game->race;
    return race->phase == RACE_FINISHED && !race->helped
               ? rules_medal(game_rules(game), race->ticks * TICK_SECONDS)
               : MEDAL_NONE;
}
