/* The levels that come with the game: that each can be finished, and how they are opened. */
#include "app/game/flow.h"
#include "app/session/world_switch.h"
#include "data/built_in.h"
#include "terrain/field.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

/* A human is off by up to this much in each wait, each point of a drag and each shot. */
#define SLIP_TICKS 24
#define SLIP_UNITS 15.0
#define SLIP_DEGREES 2.0
/* This is half of the view at normal zoom, on a screen of 16 by 9. */
#define SIGHT ((vec){640, 360})

static game *start_level(const built_in_level *level) {
    world built;
    assert_ok(built_in_level_build(level, &built));
    game *started = play_on(built.terrain);
    built.terrain = NULL;
    world_release(&built);
    return started;
}

static void drive_on(game *game, int ticks) {
    for (int i = 0; i < ticks && game->race.phase != RACE_FINISHED; i++) {
        assert_ok(game_tick(game));
    }
}

static void add_slips(command *given, random_stream *random) {
    if (given->verb == VERB_WAIT) {
        given->values[0] += random_below(random, 2 * SLIP_TICKS + 1) - SLIP_TICKS;
    } else if (given->verb == VERB_FIRE) {
        given->values[0] += random_between(random, -SLIP_DEGREES, SLIP_DEGREES);
    } else if (given->verb == VERB_PRESS || given->verb == VERB_MOVE) {
        given->values[0] += random_between(random, -SLIP_UNITS, SLIP_UNITS);
        given->values[1] += random_between(random, -SLIP_UNITS, SLIP_UNITS);
    }
}

static bool is_open_to_a_player(const game *game, const command *given) {
    const vec away = vec_sub(command_point(given, 0), play_position(game));
    switch (given->verb) {
    case VERB_PRESS:
    case VERB_MOVE:
        return fabs(away.x) < SIGHT.x && fabs(away.y) < SIGHT.y;
    case VERB_THROTTLE:
    case VERB_BRAKE:
    case VERB_LEAN:
        return given->values[0] == round(given->values[0]);
    case VERB_FIRE:
        return given->values[1] == CANNON_SPEED;
    default:
        return given->verb == VERB_RELEASE || given->verb == VERB_WAIT;
    }
}

/* With no `slips` it plays exactly, and fails at anything that a player could not do. */
static void play_solution(game *game, const built_in_level *level, random_stream *slips) {
    char script[2048], *rest = NULL;
    check(snprintf(script, sizeof script, "%s", built_in_level_solution(level)), <, sizeof script);
    for (char *line = strtok_r(script, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        command given;
        assert_ok(command_parse(line, &given));
        if (slips) {
            add_slips(&given, slips);
        } else if (given.verb != VERB_NONE && !is_open_to_a_player(game, &given)) {
            FAIL("%s: a player could not '%s'", level->name, line);
        }
        if (given.verb == VERB_WAIT) {
            drive_on(game, (int)given.values[0]);
        } else if (given.verb != VERB_NONE) {
            assert_ok(game_apply(game, &given));
        }
    }
}

static medal medal_won(const game *game) {
    return game->race.phase == RACE_FINISHED && !game->race.helped
               ? rules_medal(&game->terrain->layout.rules, game->race.ticks * TICK_SECONDS)
               : MEDAL_NONE;
}

TEST(every_solution_earns_gold_with_what_a_player_can_see_and_do) {
    check(built_in_level_count, ==, 12);
    for (const built_in_level *each = built_in_levels; each; each = built_in_level_after(each)) {
        game *game = start_level(each);
        play_solution(game, each, NULL);
        if (medal_won(game) != MEDAL_GOLD || game->referee.refusals > 0 || game->falls > 0) {
            FAIL("%s: medal %d after %.2f s, with %u refusals and %d falls", each->name,
                 medal_won(game), game->race.ticks * TICK_SECONDS, game->referee.refusals,
                 game->falls);
        }
        play_end(game);
    }
}

TEST(every_solution_earns_a_medal_despite_slips_of_timing_and_aim) {
    const int first = setting("SCREE_SEED", 1), count = setting("SCREE_SEEDS", 3);
    int failures = 0;
    for (const built_in_level *each = built_in_levels; each; each = built_in_level_after(each)) {
        for (int seed = first; seed < first + count; seed++) {
            game *game = start_level(each);
            play_solution(game, each, &(random_stream){(uint64_t)seed});
            drive_on(game, 10 * TICKS_PER_SECOND);
            if (medal_won(game) == MEDAL_NONE) {
                print_error("%s: seed %d ends at %.0f, %.0f\n", each->name, seed,
                            play_position(game).x, play_position(game).y);
                failures++;
            }
            play_end(game);
        }
    }
    check(failures, ==, 0);
}

TEST(the_throttle_alone_finishes_no_level) {
    for (const built_in_level *each = built_in_levels; each; each = built_in_level_after(each)) {
        game *game = start_level(each);
        play(game, "throttle 1");
        drive_on(game, setting("SCREE_SOAK_TICKS", 40 * TICKS_PER_SECOND));
        if (game->race.phase == RACE_FINISHED) {
            FAIL("%s: the throttle ends at %.0f", each->name, play_position(game).x);
        }
        play_end(game);
    }
}

TEST(the_first_ledge_is_in_sight_and_a_ramp_never_shuts_the_buggy_in_under_it) {
    game *game = start_level(&built_in_levels[0]);
    const vec ledge = {1400, 850};
    require(field_is_ground(game->terrain, ledge));
    check(ledge.x - play_position(game).x, <, SIGHT.y * 4 / 3);
    for (int ticks = 100; ticks <= 700; ticks += 100) {
        play(game, "throttle 0; reset; throttle 1; wait %d; throttle 0; brake 1; wait 300", ticks);
        play(game, "brake 0; press 950 660; move 1420 890; release; wait 120; throttle 1");
        drive_on(game, 20 * TICKS_PER_SECOND);
        require(game->race.phase == RACE_FINISHED);
    }
    play_end(game);
}

TEST(every_level_starts_at_rest_with_its_title_a_hint_and_a_picture) {
    for (const built_in_level *each = built_in_levels; each; each = built_in_level_after(each)) {
        game *game = start_level(each);
        const rules *rules = &game->terrain->layout.rules;
        assert_string_equal(rules->title, each->title);
        require(*rules->hint);
        require(!rules_allow(rules, PLAY_CARRY));
        char picture[64];
        snprintf(picture, sizeof picture, "thumbnails/%s.webp", each->name);
        require(built_in_find(picture));
        if (flow_is_moving(game)) {
            FAIL("%s: its water or scree is moving", each->name);
        }
        play(game, "wait 480");
        check(vec_distance(play_position(game), game->spawn.position), <, 30);
        play_end(game);
    }
}

TEST(the_listed_levels_can_be_solved_from_the_command_line) {
    const outcome listed = shell_ok("scree levels --json");
    json_t *report = output_line(&listed, 0), *levels = json_object_get(report, "levels");
    check(json_array_size(levels), ==, built_in_level_count);
    const json_t *third = json_array_get(levels, 2);
    assert_string_equal(json_string_value(json_object_get(third, "name")), "pillar");
    assert_string_equal(json_string_value(json_object_get(third, "title")), "Timber!");
    json_decref(report);
    assert_contains(shell_ok("scree levels").out, "Timber!");
    const outcome solved = shell_ok("(scree levels --solution pillar; echo state) | "
                                    "scree --level pillar --headless --script - --record run.txt");
    check(output_number(&solved, 0, "finished"), ==, 1);
    const outcome replayed = shell_ok("scree --level pillar --headless --script run.txt");
    check(output_hash(&replayed, 0, "hash"), ==, output_hash(&solved, 0, "hash"));
}

TEST(a_level_is_the_world_that_its_script_makes_and_that_convert_writes) {
    shell_ok("(cat " SCREE_SOURCE "/data/levels/lake.txt; echo save made.scree) | "
             "scree --headless --script - && scree convert --level lake converted.scree");
    const outcome level = run_script("--level lake", "throttle 1; wait 600; state");
    for (int i = 0; i < 2; i++) {
        const outcome file =
            run_script(i ? "made.scree" : "converted.scree", "throttle 1; wait 600; state");
        check(output_hash(&file, 0, "hash"), ==, output_hash(&level, 0, "hash"));
    }
    const outcome described = shell_ok("scree info --level lake --json");
    check(output_number(&described, 0, "width"), ==, 220);
    shell_ok("scree analyze --level lake");
}

TEST(a_wrong_level_or_a_level_with_a_world_is_refused) {
    assert_refused(shell("scree --level rump"), 2, "ramp, wall, pillar");
    assert_refused(shell("scree levels --solution rump"), 2, "not 'rump'");
    assert_refused(shell("scree a.scree --level ramp"), 2, "not both");
    assert_refused(shell("scree info a.scree --level ramp"), 2, "not both");
    assert_refused(shell("scree convert --level ramp a.scree b.scree"), 2, "not both");
    assert_refused(shell("scree convert --level ramp"), 2, "OUT");
    assert_refused(shell("scree --level ramp --ground dark"), 2, "for images");
    assert_refused(shell("scree generate hills -o a.scree --level ramp"), 2, "does not apply");
}

static void give(session *session, const char *lines) {
    play(session_game(session), "%s", lines);
}

TEST(play_leaves_a_level_itself_with_nothing_to_save_until_the_editor_changes_it) {
    session *session = calloc(1, sizeof *session);
    save_manager *saves = calloc(1, sizeof *saves);
    require(session && saves);
    assert_ok(session_open(session, &(session_def){.width = 64, .height = 36}, NULL));
    save_manager_start(saves, session_game(session), NULL, &session->notice);
    require(!session_level(session));

    require(world_switch_to_level(session, saves, &built_in_levels[0]));
    give(session, "press 980 630; move 1390 850; release");
    save_manager_update(saves, 0);
    require(game_play_has_changed_course(session_game(session)));
    require(session_level(session) == &built_in_levels[0]);
    require(!save_manager_has_unsaved_edits(saves));

    give(session, "edit on; dig 1400 900 1800 900 90");
    save_manager_update(saves, 0);
    give(session, "edit off");
    require(!session_level(session));
    require(save_manager_has_unsaved_edits(saves));
    assert_ok(save_manager_stop(saves));
    assert_ok(session_close(session));
    free(saves);
    free(session);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solution_earns_gold_with_what_a_player_can_see_and_do),
        cmocka_unit_test(every_solution_earns_a_medal_despite_slips_of_timing_and_aim),
        cmocka_unit_test(the_throttle_alone_finishes_no_level),
        cmocka_unit_test(the_first_ledge_is_in_sight_and_a_ramp_never_shuts_the_buggy_in_under_it),
        cmocka_unit_test(every_level_starts_at_rest_with_its_title_a_hint_and_a_picture),
        SCRATCH_TEST(the_listed_levels_can_be_solved_from_the_command_line),
        SCRATCH_TEST(a_level_is_the_world_that_its_script_makes_and_that_convert_writes),
        SCRATCH_TEST(a_wrong_level_or_a_level_with_a_world_is_refused),
        SCRATCH_TEST(play_leaves_a_level_itself_with_nothing_to_save_until_the_editor_changes_it),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
