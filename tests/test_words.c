/* Values that a command leaves out, and the words that are offered for a wrong one. */
#include "tests/support/maps.h"
#include "tests/support/process.h"

static double muzzle_speed(const char *line) {
    game *game = play_on(map_create(64, 64, 32, map_flat));
    play(game, "%s", line);
    const double speed = vec_distance(game->cannon.shells[0].velocity, (vec){0, 0});
    play_end(game);
    return speed;
}

TEST(a_shell_has_the_speed_that_is_given_even_if_that_is_zero) {
    assert_near(muzzle_speed("fire 45 0"), 0, 1e-9);
    assert_near(muzzle_speed("fire 45 300"), 300, 1e-9);
    assert_near(muzzle_speed("fire 45"), 1250, 1e-9);
}

static void assert_recorded_as(const char *typed, bool is_old, const char *expected) {
    char line[64];
    snprintf(line, sizeof line, "%s", typed);
    command parsed;
    assert_ok(command_parse(line, &parsed));
    if (is_old) {
        command_upgrade(&parsed);
    }
    command_format(&parsed, line, sizeof line);
    assert_string_equal(line, expected);
}

TEST(a_speed_of_zero_in_an_old_recording_is_one_that_was_left_out) {
    assert_recorded_as("fire 45", false, "fire 45 1250");
    assert_recorded_as("fire 45 0", false, "fire 45 0");
    assert_recorded_as("fire 45 0", true, "fire 45 1250");
    assert_recorded_as("fire 0 300", true, "fire 0 300");
    assert_recorded_as("place 1 2 0", true, "place 1 2 0");
}

TEST(a_wrong_word_is_answered_with_the_right_ones) {
    static const char *const cases[][2] = {
        {"layer add snad", "rock|sand|ice|bedrock|moss|facade"},
        {"decoration add sand", "one of grass|crystals|stones"},
        {"layer paint", "'layer add|select|remove|"},
        {"decoration friction 1", "|size|sway'"},
        {"limit", "'limit'; expected 'limit slope|height|none'"},
        {"fly 1", "'fly'; 'scree --help' lists them all"},
        {"trottle 1", "did you mean 'throttle'?"},
        {"Medal 1 2 3", "did you mean 'medals'?"},
        {"decoratoin add grass", "did you mean 'decoration'?"},
    };
    write_map("flat.png", map_create(64, 64, 32, map_flat));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const outcome refused = run_script("flat.png", cases[i][0]);
        check(refused.status, !=, 0);
        assert_contains(refused.err, cases[i][1]);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_shell_has_the_speed_that_is_given_even_if_that_is_zero),
        SCRATCH_TEST(a_speed_of_zero_in_an_old_recording_is_one_that_was_left_out),
        SCRATCH_TEST(a_wrong_word_is_answered_with_the_right_ones),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
