/* rule_commands.c: the commands that set a level's rules. */
#include "app/editor/rule_edits.h"
#include "app/game/handlers.h"
#include "data/built_in.h"

#include <string.h>

#define REMOVAL_RANGE 160.0

static scree_status set_text(const command *command, char *field, size_t size) {
    return status_about(grammar[command->verb].word, rules_set_text(field, size, command->text));
}

scree_status command_title(game *game, const command *command) {
    rules next = *game_rules(game);
    TRY(set_text(command, next.title, sizeof next.title));
    return rule_edit_set(game, &next);
}

scree_status command_author(game *game, const command *command) {
    rules next = *game_rules(game);
    TRY(set_text(command, next.author, sizeof next.author));
    return rule_edit_set(game, &next);
}

scree_status command_hint(game *game, const command *command) {
    rules next = *game_rules(game);
    TRY(set_text(command, next.hint, sizeof next.hint));
    return rule_edit_set(game, &next);
}

scree_status command_theme(game *game, const command *command) {
    rules next = *game_rules(game);
    const int choice = (int)command->values[0];
    TRY(rules_set_text(next.theme, sizeof next.theme,
                       choice > 0 ? built_in_theme_name(choice - 1) : ""));
    return rule_edit_set(game, &next);
}

scree_status command_allow(game *game, const command *command) {
    rules next = *game_rules(game);
    const int choice = (int)command->values[0];
    const unsigned bits = choice < PLAY_TOOLS ? 1U << choice : (1U << PLAY_TOOLS) - 1;
    next.forbidden = command->verb == VERB_ALLOW ? next.forbidden & ~bits : next.forbidden | bits;
    return rule_edit_set(game, &next);
}

/* The commands that lift a limit take no values, so those are 0. */
scree_status command_budget_dig(game *game, const command *command) {
    rules next = *game_rules(game);
    next.dig_budget = command->values[0];
    return rule_edit_set(game, &next);
}

scree_status command_budget_shells(game *game, const command *command) {
    rules next = *game_rules(game);
    next.shell_budget = (int)command->values[0];
    return rule_edit_set(game, &next);
}

scree_status command_medals(game *game, const command *command) {
    rules next = *game_rules(game);
    const double *times = command->values;
    TRY(status_about("medals", rules_set_medals(&next, times[0], times[1], times[2])));
    return rule_edit_set(game, &next);
}

scree_status command_checkpoints(game *game, const command *command) {
    rules next = *game_rules(game);
    next.needs_checkpoints = command->values[0] != 0;
    return rule_edit_set(game, &next);
}

static scree_status none_near(const char *what) {
    return status_fail(SCREE_BAD_ARGUMENT, "there is no %s within %g units of there", what,
                       REMOVAL_RANGE);
}

scree_status command_prop(game *game, const command *command) {
    return rule_edit_add_prop(
        game, (level_prop){(prop_kind)command->values[0], command_point(command, 1)});
}

scree_status command_unprop(game *game, const command *command) {
    const int index = rules_find_prop(game_rules(game), command_point(command, 0), REMOVAL_RANGE);
    return index >= 0 ? rule_edit_remove_prop(game, index)
                      : none_near("crate or ball of the level's");
}

scree_status command_sign(game *game, const command *command) {
    return rule_edit_write_sign(game, command_point(command, 0), command->text);
}

scree_status command_unsign(game *game, const command *command) {
    rules next = *game_rules(game);
    const int index = rules_find_sign(&next, command_point(command, 0), REMOVAL_RANGE);
    if (index < 0) {
        return none_near("sign");
    }
    level_sign *gone = next.signs + index;
    memmove(gone, gone + 1, (size_t)(--next.sign_count - index) * sizeof *gone);
    return rule_edit_set(game, &next);
}
