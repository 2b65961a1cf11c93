#include "app/editor/rule_edits.h"

#include "app/game/handlers.h"
#include "data/built_in.h"

#include <string.h>

#define REMOVAL_RANGE 160.0
#define UNWRITTEN_SIGN "A new sign"

/* Every edit changes a copy of the rules, and puts that in the layout, where the history sees it.
 */
static scree_status set_rules(game *game, const rules *wanted) {
    layout changed = layout_retain(&game->terrain->layout);
    changed.rules = *wanted;
    return terrain_set_layout(game->terrain, &changed);
}

static scree_status set_text(const command *command, char *field, size_t size) {
    return status_about(grammar[command->verb].word, rules_set_text(field, size, command->text));
}

scree_status command_title(game *game, const command *command) {
    rules next = *game_rules(game);
    TRY(set_text(command, next.title, sizeof next.title));
    return set_rules(game, &next);
}

scree_status command_author(game *game, const command *command) {
    rules next = *game_rules(game);
    TRY(set_text(command, next.author, sizeof next.author));
    return set_rules(game, &next);
}

scree_status command_hint(game *game, const command *command) {
    rules next = *game_rules(game);
    TRY(set_text(command, next.hint, sizeof next.hint));
    return set_rules(game, &next);
}

scree_status command_theme(game *game, const command *command) {
    rules next = *game_rules(game);
    const int choice = (int)command->values[0];
    TRY(rules_set_text(next.theme, sizeof next.theme,
                       choice > 0 ? built_in_theme_name(choice - 1) : ""));
    return set_rules(game, &next);
}

scree_status command_allow(game *game, const command *command) {
    rules next = *game_rules(game);
    const int choice = (int)command->values[0];
    const unsigned bits = choice < PLAY_TOOLS ? 1U << choice : (1U << PLAY_TOOLS) - 1;
    next.forbidden = command->verb == VERB_ALLOW ? next.forbidden & ~bits : next.forbidden | bits;
    return set_rules(game, &next);
}

/* The commands that lift a limit take no values, so those are 0. */
scree_status command_budget_dig(game *game, const command *command) {
    rules next = *game_rules(game);
    next.dig_budget = command->values[0];
    return set_rules(game, &next);
}

scree_status command_budget_shells(game *game, const command *command) {
    rules next = *game_rules(game);
    next.shell_budget = (int)command->values[0];
    return set_rules(game, &next);
}

scree_status command_medals(game *game, const command *command) {
    rules next = *game_rules(game);
    const double *times = command->values;
    TRY(status_about("medals", rules_set_medals(&next, times[0], times[1], times[2])));
    return set_rules(game, &next);
}

scree_status command_checkpoints(game *game, const command *command) {
    rules next = *game_rules(game);
    next.needs_checkpoints = command->values[0] != 0;
    return set_rules(game, &next);
}

static scree_status check_in_map(const game *game, const char *what, vec point) {
    const box frame = terrain_bounds(game->terrain);
    return box_contains(frame, point)
               ? status_ok()
               : status_fail(SCREE_BAD_ARGUMENT,
                             "a %s must be inside the map, which is %.0f by %.0f", what, frame.x1,
                             frame.y1);
}

static scree_status none_near(const char *what) {
    return status_fail(SCREE_BAD_ARGUMENT, "there is no %s within %g units of there", what,
                       REMOVAL_RANGE);
}

static scree_status add_prop(game *game, level_prop added) {
    rules next = *game_rules(game);
    TRY(check_in_map(game, prop_kind_word(added.kind), added.position));
    if (next.prop_count == RULES_MOST_PROPS) {
        return status_fail(SCREE_TOO_LARGE, "a level has at most %d crates and balls",
                           RULES_MOST_PROPS);
    }
    next.props[next.prop_count++] = added;
    return set_rules(game, &next);
}

static scree_status remove_prop(game *game, int index) {
    rules next = *game_rules(game);
    level_prop *gone = next.props + index;
    memmove(gone, gone + 1, (size_t)(--next.prop_count - index) * sizeof *gone);
    return set_rules(game, &next);
}

scree_status command_prop(game *game, const command *command) {
    return add_prop(game, (level_prop){(prop_kind)command->values[0], command_point(command, 1)});
}

scree_status command_unprop(game *game, const command *command) {
    const int index = rules_find_prop(game_rules(game), command_point(command, 0), REMOVAL_RANGE);
    return index >= 0 ? remove_prop(game, index) : none_near("crate or ball of the level's");
}

static scree_status toggle_prop(game *game, level_prop clicked) {
    const int index = rules_find_prop(game_rules(game), clicked.position, RULE_EDIT_PICK_RANGE);
    return index >= 0 ? remove_prop(game, index) : add_prop(game, clicked);
}

scree_status rule_edit_toggle_crate(game *game, vec point) {
    return toggle_prop(game, (level_prop){PROP_CRATE, point});
}

scree_status rule_edit_toggle_ball(game *game, vec point) {
    return toggle_prop(game, (level_prop){PROP_BALL, point});
}

static scree_status write_sign(game *game, vec point, const char *text) {
    rules next = *game_rules(game);
    TRY(check_in_map(game, "sign", point));
    const int replaced = rules_find_sign(&next, point, 0);
    if (replaced < 0 && next.sign_count == RULES_MOST_SIGNS) {
        return status_fail(SCREE_TOO_LARGE, "a level has at most %d signs", RULES_MOST_SIGNS);
    }
    level_sign *written = &next.signs[replaced < 0 ? next.sign_count++ : replaced];
    written->position = point;
    TRY(status_about("sign", rules_set_text(written->text, sizeof written->text, text)));
    return set_rules(game, &next);
}

scree_status command_sign(game *game, const command *command) {
    return write_sign(game, command_point(command, 0), command->text);
}

scree_status rule_edit_start_sign(game *game, vec point) {
    return rules_find_sign(game_rules(game), point, RULE_EDIT_PICK_RANGE) >= 0
               ? status_ok()
               : write_sign(game, point, UNWRITTEN_SIGN);
}

scree_status command_unsign(game *game, const command *command) {
    rules next = *game_rules(game);
    const int index = rules_find_sign(&next, command_point(command, 0), REMOVAL_RANGE);
    if (index < 0) {
        return none_near("sign");
    }
    level_sign *gone = next.signs + index;
    memmove(gone, gone + 1, (size_t)(--next.sign_count - index) * sizeof *gone);
    return set_rules(game, &next);
}
