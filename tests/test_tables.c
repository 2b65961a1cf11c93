/* The tables of commands and of tools. */
#include "tests/support/maps.h"

static void require_sentence(const char *help, const char *owner) {
    if (!help || strlen(help) < 2) {
        FAIL("'%s' has no help", owner);
    }
    assert_between(help[0], 'A', 'Z');
    check(help[strlen(help) - 1], ==, '.');
}

TEST(every_command_has_its_own_word_and_a_sentence_of_help) {
    for (int i = 0; i < VERB_COUNT; i++) {
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(grammar[i].word, grammar[j].word);
        }
        if (i != VERB_NONE) {
            require_sentence(grammar[i].help, grammar[i].word);
        }
    }
}

TEST(only_a_commands_last_parameters_are_optional_or_a_file) {
    for (int i = 0; i < VERB_COUNT; i++) {
        require(!grammar[i].parameters[COMMAND_MAX_VALUES].name);
        for (const parameter *each = grammar[i].parameters; each[0].name && each[1].name; each++) {
            check(each[0].kind, !=, PARAMETER_FILE);
            check(each[0].kind, !=, PARAMETER_TEXT);
            check(each[0].optional, <=, each[1].optional);
        }
    }
}

TEST(a_usage_line_names_the_parameters_and_brackets_the_optional_ones) {
    char line[GRAMMAR_USAGE_SIZE];
    grammar_usage(VERB_PLACE, line, sizeof line);
    assert_string_equal(line, "place X Y [ANGLE]");
    grammar_usage(VERB_LIMIT_NONE, line, sizeof line);
    assert_string_equal(line, "limit none");
    grammar_usage(VERB_FLOOR, line, sizeof line);
    assert_string_equal(line, "floor closed|open");
    grammar_usage(VERB_TOOL, line, sizeof line);
    assert_contains(line, "tool dig|fill|raise|");
    assert_contains(line, tools[tool_count - 1].word);
}

TEST(the_game_refuses_a_command_that_is_not_its_own) {
    game *game = play_on(map_create(64, 64, 32, map_flat));
    check(game_apply(game, &(command){.verb = VERB_STATE}).code, ==, SCREE_BAD_ARGUMENT);
    check(game_apply(game, &(command){VERB_NEW, .values = {8, 8}}).code, ==, SCREE_BAD_ARGUMENT);
    play_end(game);
}

TEST(every_tool_has_its_own_word_label_and_key) {
    for (int i = 0; i < tool_count; i++) {
        check(strspn((char[]){tools[i].key, '\0'}, "0123456789abcdefghijklmnopqrstuvwxyz"), ==,
              tools[i].key != 0);
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(tools[i].word, tools[j].word);
            assert_string_not_equal(tools[i].label, tools[j].label);
            if (tools[i].key) {
                check(tools[i].key, !=, tools[j].key);
            }
        }
    }
}

TEST(every_tool_has_a_sentence_of_help_and_exactly_one_function) {
    for (int i = 0; i < tool_count; i++) {
        const tool *row = &tools[i];
        require_sentence(row->help, row->word);
        check(!!row->click + !!row->sculpt + !!row->paint + !!row->span, ==, 1);
    }
}

TEST(every_tool_is_chosen_by_its_word_and_changes_the_world_in_one_undo_step) {
    for (int i = 0; i < tool_count; i++) {
        game *game = play_on(map_create(64, 64, 32, map_hills));
        /* Each tool that removes something needs to find some of it there. */
        play(game, "layer add sand; decoration add grass; checkpoint 900 900; brush 60 0 1");
        play(game,
             "tool paint; press 900 640; tool decorate; press 900 640; tool wall; press 900 640");
        play(game, "water 900 760 100; tool %s; brush 300 0.5 1", tools[i].word);
        check(game->editor.tool, ==, i);
        const int depth = history_depth(game->history);
        play(game, "press 900 700; move 1200 800; wait 20; release");
        if (history_depth(game->history) != depth + 1) {
            FAIL("%s made %d undo steps", tools[i].word, history_depth(game->history) - depth);
        }
        play_end(game);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_its_own_word_and_a_sentence_of_help),
        cmocka_unit_test(only_a_commands_last_parameters_are_optional_or_a_file),
        cmocka_unit_test(a_usage_line_names_the_parameters_and_brackets_the_optional_ones),
        cmocka_unit_test(the_game_refuses_a_command_that_is_not_its_own),
        cmocka_unit_test(every_tool_has_its_own_word_label_and_key),
        cmocka_unit_test(every_tool_has_a_sentence_of_help_and_exactly_one_function),
        cmocka_unit_test(every_tool_is_chosen_by_its_word_and_changes_the_world_in_one_undo_step),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
