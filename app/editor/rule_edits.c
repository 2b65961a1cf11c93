#include "app/editor/rule_edits.h"

#include <string.h>

#define UNWRITTEN_SIGN "A new sign"

/* Every edit changes a copy of the rules, and puts that in the layout, where the history sees
 * it. */
scree_status rule_edit_set(game *game, const rules *wanted) {
    layout changed = layout_retain(&game->terrain->layout);
    changed.rules = *wanted;
    return terrain_set_layout(game->terrain, &changed);
}

static scree_status check_in_map(const game *game, const char *what, vec point) {
    const box frame = terrain_bounds(game->terrain);
    return box_contains(frame, point)
               ? status_ok()
               : status_fail(SCREE_BAD_ARGUMENT,
                             "a %s must be inside the map, which is %.0f by %.0f", what, frame.x1,
                             frame.y1);
}

scree_status rule_edit_add_prop(game *game, level_prop added) {
    rules next = *game_rules(game);
    TRY(check_in_map(game, prop_kind_word(added.kind), added.position));
    if (next.prop_count == RULES_MOST_PROPS) {
        return status_fail(SCREE_TOO_LARGE, "a level has at most %d crates and balls",
                           RULES_MOST_PROPS);
    }
    next.props[next.prop_count++] = added;
    return rule_edit_set(game, &next);
}

scree_status rule_edit_remove_prop(game *game, int index) {
    rules next = *game_rules(game);
    level_prop *gone = next.props + index;
    memmove(gone, gone + 1, (size_t)(--next.prop_count - index) * sizeof *gone);
    return rule_edit_set(game, &next);
}

static scree_status toggle_prop(game *game, level_prop clicked) {
    const int index = rules_find_prop(game_rules(game), clicked.position, RULE_EDIT_PICK_RANGE);
    return index >= 0 ? rule_edit_remove_prop(game, index) : rule_edit_add_prop(game, clicked);
}

scree_status rule_edit_toggle_crate(game *game, vec point) {
    return toggle_prop(game, (level_prop){PROP_CRATE, point});
}

scree_status rule_edit_toggle_ball(game *game, vec point) {
    return toggle_prop(game, (level_prop){PROP_BALL, point});
}

scree_status rule_edit_write_sign(game *game, vec point, const char *text) {
    rules next = *game_rules(game);
    TRY(check_in_map(game, "sign", point));
    const int replaced = rules_find_sign(&next, point, 0);
    if (replaced < 0 && next.sign_count == RULES_MOST_SIGNS) {
        return status_fail(SCREE_TOO_LARGE, "a level has at most %d signs", RULES_MOST_SIGNS);
    }
    level_sign *written = &next.signs[replaced < 0 ? next.sign_count++ : replaced];
    written->position = point;
    TRY(status_about("sign", rules_set_text(written->text, sizeof written->text, text)));
    return rule_edit_set(game, &next);
}

scree_status rule_edit_start_sign(game *game, vec point) {
    return rules_find_sign(game_rules(game), point, RULE_EDIT_PICK_RANGE) >= 0
               ? status_ok()
               : rule_edit_write_sign(game, point, UNWRITTEN_SIGN);
}
