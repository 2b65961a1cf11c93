/* Options, the help and wrong usage, through the real program. */
#include "app/game/grammar.h"
#include "base/number.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

TEST(help_and_version_go_to_standard_output) {
    assert_contains(shell_ok("scree --help").out, "--script FILE");
    const outcome version = shell_ok("scree --version");
    check(strncmp(version.out, "scree 0.", 8), ==, 0);
    require(!*version.err);
}

TEST(wrong_usage_names_the_cause_and_exits_with_2) {
    static const char *const cases[][2] = {
        {"--fast", "unknown option '--fast'"},
        {"-x", "unknown option '-x'"},
        {"--script", "--script needs a value"},
        {"--bench=1", "takes no value"},
        {"a.png b.png", "unexpected argument 'b.png'"},
        {"--headless", "--headless does not apply"},
        {"--bench --script x", "--script does not apply"},
        {"--resolution 0x0", "from 16 to 8192"},
        {"--resolution 640", "WxH"},
        {"--resolution 640x480x2", "WxH"},
        {"--bench --frames -3", "--frames must be"},
        {"--bench --frames 99999999999999999999", "--frames must be"},
        {"--bench --scene moon", "surface"},
        {"--seed 7", "--seed does not apply to playing without --kind"},
        {"--kind swamp", "not 'swamp'"},
        {"--kind caves --level ramp", "does not go with --level"},
        {"--kind caves a.png", "does not go with a WORLD"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(shell("scree %s", cases[i][0]), 2, cases[i][1]);
    }
}

TEST(kind_plays_the_world_that_generate_writes) {
    shell_ok("scree generate caves --seed 7 --size 512x256 -o caves.scree");
    const outcome written = run_script("caves.scree", "state");
    const outcome played = run_script("--kind caves --seed 7 --size 512x256", "state");
    assert_int_equal(output_hash(&played, 0, "hash"), output_hash(&written, 0, "hash"));
}

TEST(options_and_scripts_take_numbers_in_the_same_spellings) {
    shell_ok("scree generate hills --seed 1000 --size 512x256 -o plain.png");
    shell_ok("scree generate hills --seed 1e3 --size 0x200x2.56e2 -o other.png");
    shell_ok("cmp plain.png other.png");
    const outcome described = shell_ok("scree info plain.png --texel-size 0x20 --json");
    check(output_number(&described, 0, "texel_size"), ==, 32);
    const outcome waited = run_script("", "wait 0x10;wait 1e1;state");
    check(output_number(&waited, 0, "tick"), ==, 26);
}

TEST(a_zero_before_the_x_of_a_pair_is_a_number_and_not_a_prefix) {
    double pair[2];
    number_parse_pair("0x20", "xX,", pair);
    check(pair[0], ==, 0);
    check(pair[1], ==, 20);
}

TEST(the_help_lists_the_actions_the_tools_and_the_commands) {
    const outcome help = shell_ok("scree --help");
    assert_contains(help.out, "Ctrl+Y or Ctrl+Shift+Z");
    assert_contains(help.out, "  checkpoint  K  ");
    assert_contains(help.out, "place X Y [ANGLE]");
}

TEST(the_help_of_a_subcommand_has_its_options_and_not_the_rest) {
    const outcome help = shell_ok("scree generate --help");
    assert_contains(help.out, "--size WxH  ");
    assert_contains(help.out, "W is 128 to 65536, default 2048; H is 64 to 65536, default 512");
    require(!strstr(help.out, "--max-slope"));
    require(!strstr(help.out, "place X Y"));
    assert_contains(shell_ok("scree analyze --help").out, "--from X,Y");
}

TEST(a_missing_file_display_or_driver_gets_one_line_and_exits_with_1) {
    assert_refused(shell("scree nowhere.png"), 1, "nowhere.png: cannot open: No such file");
    assert_refused(shell("mkdir folder; scree folder"), 1, "folder: cannot read: Is a directory");
    assert_refused(shell("echo hello >a.png; scree a.png"), 1, "a.png: not a PNG");
    assert_refused(shell("scree --script nothing --headless"), 1, "nothing: cannot open");
    assert_refused(shell("scree"), 1, "no display");
    assert_old_driver_is_refused("--headless");
    assert_refused(run_script("", "screenshot no/such/folder.png"), 1,
                   "script.txt:1: no/such/folder.png");
    assert_refused(run_script("--record /dev/full", "state"), 1, "/dev/full");
    assert_refused(shell("echo state | scree --script - --headless >/dev/full"), 1,
                   "standard output");
}

TEST(a_misspelt_subcommand_gets_the_right_words) {
    assert_refused(shell("scree analyse"), 1, "info, convert, generate, analyze");
    assert_refused(shell("scree analyse level.scree --json"), 2,
                   "info, convert, generate, analyze");
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(help_and_version_go_to_standard_output),
        SCRATCH_TEST(wrong_usage_names_the_cause_and_exits_with_2),
        SCRATCH_TEST(kind_plays_the_world_that_generate_writes),
        SCRATCH_TEST(options_and_scripts_take_numbers_in_the_same_spellings),
        cmocka_unit_test(a_zero_before_the_x_of_a_pair_is_a_number_and_not_a_prefix),
        SCRATCH_TEST(the_help_lists_the_actions_the_tools_and_the_commands),
        SCRATCH_TEST(the_help_of_a_subcommand_has_its_options_and_not_the_rest),
        SCRATCH_TEST(a_missing_file_display_or_driver_gets_one_line_and_exits_with_1),
        SCRATCH_TEST(a_misspelt_subcommand_gets_the_right_words),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
