/* A level's rules: setting and keeping them, the budgets, and which runs are fair. */
#include "app/game/fair_play.h"
#include "app/game/resume.h"
#include "app/ui/race_clock.h"
#include "app/ui/sign_text.h"
#include "terrain/field.h"
#include "terrain/io/world_file.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#define COURSE "spawn 300 680; finish 1300 700; "
#define DRIVE "throttle 1; wait 900; "
/* A shaft that starts in the air, far from the course. It is 128 units wide and 300 deep. */
#define SHAFT "press 3000 800; move 3000 340; release; "
#define EVERY_RULE                                                                                 \
    "title Ω \"100%%s\" 谷; author Zoë; hint Hold {drive}; theme ice; forbid carry; "           \
    "budget dig 5000; budget shells 3; checkpoints required; medals 5 6.5 9; "                     \
    "prop crate 2000 700; prop ball 2200 700; sign 400 700 Go"

static game *play_on_course(const char *rules) {
    game *game = play_on(map_create(128, 64, 32, map_flat));
    play(game, COURSE "%s; reset", rules);
    return game;
}

static scree_status try_line(game *game, const char *text) {
    char line[1024];
    snprintf(line, sizeof line, "%s", text);
    command parsed;
    TRY(command_parse(line, &parsed));
    return game_apply(game, &parsed);
}

static double digging_left(const game *game) {
    return referee_digging_left(&game->referee, game_rules(game));
}

/* Measures the air under the old surface, in squares of two units. */
static double area_of_shaft(const scree_terrain *terrain) {
    double area = 0;
    for (int y = 201; y < FLAT_HEIGHT; y += 2) {
        for (int x = 2801; x < 3200; x += 2) {
            area += field_is_ground(terrain, (vec){x, y}) ? 0 : 4;
        }
    }
    return area;
}

static bool is_fair_after(const char *rules, const char *lines) {
    game *game = play_on_course(rules);
    play(game, "%s; " DRIVE, lines);
    check(game->race.phase, ==, RACE_FINISHED);
    const bool fair = !game->race.helped;
    check(race_ghost(game) != NULL, ==, fair);
    play_end(game);
    return fair;
}

TEST(every_rule_survives_a_reset_and_a_file_and_is_one_undo_step) {
    game *game = play_on(map_create(128, 64, 32, map_flat));
    const uint64_t ground = terrain_hash(game->terrain);
    play(game, EVERY_RULE "; reset");
    check(terrain_hash(game->terrain), ==, ground);
    blob file;
    world again = {0};
    assert_ok(world_file_encode(game->world, &file));
    assert_ok(world_file_decode(file.data, file.size, &again));
    const rules *read = &again.terrain->layout.rules;
    assert_string_equal(read->title, "Ω \"100%s\" 谷");
    check(read->medal_seconds[MEDAL_SILVER], ==, 6.5);
    check(rules_hash(read, 0), ==, rules_hash(game_rules(game), 0));
    for (int step = 0; step < 12; step++) {
        require(rules_are_set(game_rules(game)));
        play(game, "undo");
    }
    require(!rules_are_set(game_rules(game)));
    check(game->props.count, ==, 0);
    world_release(&again);
    free(file.data);
    play_end(game);
}

TEST(any_text_comes_back_from_a_recorded_line) {
    static const char *const texts[] = {"",     "\"",     "\"\"a\" b", "# one", "a # b",
                                        " sp ", "%s%n\\", "Ущелье 谷", "end\""};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        char line[128];
        command_format(&(command){VERB_SIGN, {1, 2}, texts[i]}, line, sizeof line);
        command parsed;
        assert_ok(command_parse(line, &parsed));
        assert_string_equal(parsed.text, texts[i]);
    }
}

TEST(a_bad_rule_is_refused_with_its_cause_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"title a\x1b[2Jb", "control character U+001B"},
        {"title a\xc2\x9b", "control character U+009B"},
        {"author a\xff", "not valid UTF-8"},
        {"hint \xed\xa0\x80", "not valid UTF-8"},
        {"title 12345678901234567890123456789012345678901", "41 characters, and the limit is 40"},
        {"title \"open", "quote is not closed"},
        {"theme ../folder", "not one of none|desert"},
        {"medals 9 8 10", "gold must take no longer"},
        {"budget shells 0", "from 1 to 999"},
        {"sign -5 700 a", "inside the map"},
        {"unprop 700 700", "there is no crate or ball"}};
    game *game = play_on(map_create(64, 64, 32, map_flat));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const scree_status status = try_line(game, cases[i][0]);
        assert_contains(status.message, cases[i][1]);
        require(!rules_are_set(game_rules(game)));
    }
    assert_ok(try_line(
        game,
        "title 谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷谷"));
    play_end(game);
}

TEST(only_the_rules_that_bear_on_a_race_retire_its_ghost) {
    game *game = play_on_course("wait 1");
    play(game, DRIVE "title A; author B; hint C; theme ice; medals 1 2 3; sign 9 9 D");
    require(race_ghost(game));
    static const char *const changes[] = {"forbid dig", "budget dig 9", "budget shells 1",
                                          "checkpoints required", "prop ball 3000 700"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        play(game, "%s", changes[i]);
        require(!race_ghost(game));
        play(game, "undo");
        require(race_ghost(game));
    }
    play_end(game);
}

TEST(a_time_earns_the_best_medal_that_it_does_not_exceed_as_it_is_shown) {
    rules rules = {0};
    check(rules_medal(&rules, 0), ==, MEDAL_NONE);
    assert_ok(rules_set_medals(&rules, 10, 12, 20));
    check(rules_medal(&rules, 10.009), ==, MEDAL_GOLD);
    check(rules_medal(&rules, 10.01), ==, MEDAL_SILVER);
    check(rules_medal(&rules, 20), ==, MEDAL_BRONZE);
    check(rules_medal(&rules, 20.5), ==, MEDAL_NONE);
}

TEST(only_a_fair_finish_has_a_medal) {
    game *game = play_on_course("medals 0.5 30 60");
    play(game, "throttle 1; wait 10");
    check(fair_play_medal(game), ==, MEDAL_NONE);
    play(game, DRIVE);
    check(fair_play_medal(game), ==, MEDAL_SILVER);
    play(game, "reset; place 1200 700; " DRIVE);
    check(fair_play_medal(game), ==, MEDAL_NONE);
    play_end(game);
}

TEST(a_forbidden_tool_does_nothing_and_says_why) {
    static const char *const uses[][2] = {{SHAFT, "digging"},
                                          {"press 3000 500; move 3000 900", "pulling"},
                                          {"press 300 680; move 900 1200", "carrying"},
                                          {"press 2000 660; move 2000 1200", "crates"},
                                          {"fire 45", "cannon"},
                                          {"crate 900 700", "crates"},
                                          {"ball 900 700", "balls"},
                                          {"autopilot on", "autopilot"}};
    game *idle = play_on_course("forbid all; prop crate 2000 680");
    play(idle, "wait 200");
    for (int i = 0; i < COUNT_OF(uses); i++) {
        game *game = play_on_course("forbid all; prop crate 2000 680");
        play(game, "wait 100; %s; wait 100", uses[i][0]);
        check(game_hash(game), ==, game_hash(idle));
        check(game->referee.refusals, ==, 1);
        assert_contains(game->referee.refusal, uses[i][1]);
        play_end(game);
    }
    play_end(idle);
}

TEST(digging_costs_its_area_and_undo_redo_and_reset_keep_the_count) {
    game *game = play_on_course("budget dig 200000");
    play(game, "press 3000 1500; move 3500 1500; release");
    check(digging_left(game), ==, 200000);
    play(game, SHAFT);
    const double after_one = digging_left(game);
    assert_near((200000 - after_one) / area_of_shaft(game->terrain), 1, 0.03);
    play(game, "press 3500 500; move 3500 900; release");
    const double after_two = digging_left(game);
    check(after_two, <, after_one - 128 * 260);
    play(game, "undo");
    check(digging_left(game), ==, after_one);
    play(game, "undo");
    check(digging_left(game), ==, 200000);
    play(game, "redo; redo");
    check(digging_left(game), ==, after_two);
    play(game, "reset");
    check(digging_left(game), ==, 200000);
    play_end(game);
}

TEST(a_drag_stops_where_the_budget_runs_out) {
    game *game = play_on_course("budget dig 20000");
    play(game, SHAFT);
    check(digging_left(game), ==, 0);
    assert_between(game->referee.dug, 20000, 20000 + 2 * 4 * 128);
    assert_contains(game->referee.refusal, "all the ground");
    require(!field_is_ground(game->terrain, (vec){3000, FLAT_HEIGHT - 140}));
    require(field_is_ground(game->terrain, (vec){3000, FLAT_HEIGHT - 200}));
    play_end(game);
}

TEST(lifting_one_budget_leaves_the_other) {
    game *game = play_on_course("budget dig 900; budget shells 2; budget dig unlimited");
    check(game_rules(game)->dig_budget, ==, 0);
    check(game_rules(game)->shell_budget, ==, 2);
    play(game, "budget dig 900; budget shells unlimited; fire 80; fire 90; fire 100");
    check(game_rules(game)->dig_budget, ==, 900);
    check(game->cannon.count, ==, 3);
    play_end(game);
}

TEST(only_a_reset_gives_shells_back) {
    game *game = play_on_course("budget shells 2");
    play(game, "fire 30; undo; fire 30; wait 600; undo; fire 30");
    check(game->cannon.count, ==, 0);
    assert_contains(game->referee.refusal, "no shells");
    play(game, "reset; fire 30");
    check(game->cannon.count, ==, 1);
    play_end(game);
}

TEST(a_run_that_keeps_to_the_allowed_tools_is_fair) {
    static const char *const runs[] = {SHAFT "wait 1",
                                       SHAFT "throttle 1; wait 9; undo; redo",
                                       "fire 45; crate 3000 700",
                                       "throttle 1; wait 9; pour 3000 900 96; undo",
                                       "water 3900 700 20",
                                       "press 300 680; move 700 800; wait 60; release",
                                       "dig 3000 600 3100 600 50; reset",
                                       "edit on; title New; edit off"};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        if (!is_fair_after("budget dig 90000", runs[i])) {
            FAIL("'%s' was not fair", runs[i]);
        }
    }
}

TEST(a_run_that_goes_round_the_rules_is_not_fair) {
    static const char *const runs[] = {
        "dig 3000 600 3100 600 50",
        "blast 3000 600 50; spawn 300 680",
        "water 3900 700 20",
        "pour 3000 900 97",
        "fire 45 1300",
        "wind 0; reset; fire 45",
        "tool dig; " SHAFT "edit off",
        "edit on; fire 45; edit off",
        SHAFT "reset; undo",
        SHAFT "undo; reset; redo",
        "budget dig 200000; " SHAFT "budget dig 90000",
        "budget shells 9; fire 45; undo; undo",
        "press 300 800; move 300 300; move 300 200; release; wait 300; undo"};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        if (is_fair_after("budget dig 90000; forbid water", runs[i])) {
            FAIL("'%s' was fair", runs[i]);
        }
    }
}

TEST(a_title_leaves_fairness_as_it_is_in_a_world_with_no_rules) {
    require(!is_fair_after("title A", "press 300 680; wait 5; release"));
    require(!is_fair_after("title A", "water 3900 700 20"));
    require(is_fair_after("title A", "tool dig; " SHAFT "edit off"));
}

TEST(play_that_is_restored_from_an_autosave_is_not_fair) {
    game *played = play_on_course("budget dig 90000"), *game = play_on_course("budget dig 90000");
    play(played, SHAFT);
    assert_ok(game_resume_play(game, played->terrain));
    require(game->race.helped);
    play_end(played);
    play_end(game);
}

typedef struct caption {
    char text[UI_CAPTION_SIZE];
} caption;

static void keep_last_text(void *context, ui_mark mark, box place, const char *text) {
    (void)place;
    caption *last = context;
    if (mark == UI_MARK_TEXT) {
        snprintf(last->text, sizeof last->text, "%s", text);
    }
}

static caption caption_of_clock(const game *game) {
    caption last = {""};
    ui shown = {.observer = keep_last_text, .observer_context = &last};
    batch *quads = NULL;
    assert_ok(batch_create(&quads));
    assert_ok(ui_prepare(&shown, quads, 640, 360, false));
    batch_begin_screen(quads, 640, 360);
    race_clock_draw(&shown, game, ui_box(0, 0, 150, 58));
    batch_end(quads);
    ui_release(&shown);
    batch_destroy(quads);
    return last;
}

TEST(the_clock_asks_for_a_reset_before_a_run_that_would_not_count) {
    game *game = play_on_course("forbid carry");
    assert_string_equal(caption_of_clock(game).text, "Race to the finish");
    play(game, "dig 3000 640 3000 500 60");
    assert_string_equal(caption_of_clock(game).text, "Reset to be timed");
    play(game, "throttle 1; wait 10; throttle 0");
    assert_string_equal(caption_of_clock(game).text, "Helped, so not timed");
    play(game, "reset");
    assert_string_equal(caption_of_clock(game).text, "Race to the finish");
    play_end(game);
}

TEST(the_finish_waits_for_required_checkpoints) {
    game *game = play_on_course("checkpoint 2200 700; checkpoints required");
    for (play(game, "throttle 1"); play_position(game).x < 2200;) {
        check(game->race.phase, !=, RACE_FINISHED);
        play(game, "wait 10");
    }
    play(game, "throttle -1; wait 1800");
    check(game->race.phase, ==, RACE_FINISHED);
    require(!game->race.helped);
    play_end(game);
}

TEST(a_levels_props_come_back_at_a_reset_and_outlast_any_number_of_toys) {
    game *game = play_on_course("prop ball 2000 900");
    for (int i = 0; i < PROPS_MOST + 4; i++) {
        play(game, "crate %d %d", 2200 + i % 20 * 80, 700 + i / 20 * 80);
    }
    check(game->props.items[0].kind, ==, PROP_BALL);
    play(game, "wait 20; reset");
    check(game->props.count, ==, 1);
    check(cpBodyGetPosition(game->props.items[0].debris.body).y, ==, 900);
    play(game, "unprop 2010 910");
    check(game->props.count, ==, 0);
    play_end(game);
}

TEST(a_sign_names_the_players_own_keys_and_leaves_other_braces_alone) {
    keymap map = {0};
    keymap_set(&map, ACTION_DRIVE, (action_binding){.keys = {{BY_POSITION, .code = 'k'}}});
    keymap_set(&map, ACTION_BRAKE, (action_binding){0});
    char text[SIGN_TEXT_SIZE];
    sign_text_fill("{drag} or {drag}. {drive} {brake} {undo} {drives} %s {", &map, text);
    assert_string_equal(text, "Drag or drag. K Brake Ctrl+Z {drives} %s {");
    map.for_fingers = true;
    sign_text_fill("{fire} or {drive}, {lean}, {undo}. {shoot}", &map, text);
    assert_string_equal(text, "A tap or →, ↺ or ↻, Undo. Hold a finger down to aim, and lift it");
}

TEST(a_script_reports_the_rules_and_its_recording_replays_refusals_and_text) {
    shell_ok("printf '%%s\\n' 'new 96 48' 'title \"Ω \"\"a\"\" #1\"' 'budget shells 1' 'fire 9' "
             "'fire 9' "
             "'wait 9' state 'save a.scree' > a.txt && "
             "scree --headless --script a.txt --record b.txt > a.json 2> a.log && "
             "echo 'save b.scree' >> b.txt && scree --headless --script b.txt > b.json && "
             "cmp a.json b.json && cmp a.scree b.scree");
    shell_ok("grep -q 'no shells left' a.log && grep -q '\"shells_left\": *0' a.json");
    shell_ok("scree info b.scree | grep -qx 'title *Ω \"a\" #1'");
    shell_ok("scree info b.scree --json | grep -q '\"shell_budget\": *1'");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_survives_a_reset_and_a_file_and_is_one_undo_step),
        cmocka_unit_test(any_text_comes_back_from_a_recorded_line),
        cmocka_unit_test(a_bad_rule_is_refused_with_its_cause_and_changes_nothing),
        cmocka_unit_test(only_the_rules_that_bear_on_a_race_retire_its_ghost),
        cmocka_unit_test(a_time_earns_the_best_medal_that_it_does_not_exceed_as_it_is_shown),
        cmocka_unit_test(only_a_fair_finish_has_a_medal),
        cmocka_unit_test(a_forbidden_tool_does_nothing_and_says_why),
        cmocka_unit_test(digging_costs_its_area_and_undo_redo_and_reset_keep_the_count),
        cmocka_unit_test(a_drag_stops_where_the_budget_runs_out),
        cmocka_unit_test(lifting_one_budget_leaves_the_other),
        cmocka_unit_test(only_a_reset_gives_shells_back),
        cmocka_unit_test(a_run_that_keeps_to_the_allowed_tools_is_fair),
        cmocka_unit_test(a_run_that_goes_round_the_rules_is_not_fair),
        cmocka_unit_test(a_title_leaves_fairness_as_it_is_in_a_world_with_no_rules),
        cmocka_unit_test(play_that_is_restored_from_an_autosave_is_not_fair),
        cmocka_unit_test_setup_teardown(
            the_clock_asks_for_a_reset_before_a_run_that_would_not_count, canvas_open,
            canvas_close),
        cmocka_unit_test(the_finish_waits_for_required_checkpoints),
        cmocka_unit_test(a_levels_props_come_back_at_a_reset_and_outlast_any_number_of_toys),
        cmocka_unit_test(a_sign_names_the_players_own_keys_and_leaves_other_braces_alone),
        cmocka_unit_test(a_script_reports_the_rules_and_its_recording_replays_refusals_and_text),
    };
    return RUN_TESTS(tests, scratch_enter, scratch_leave);
}
