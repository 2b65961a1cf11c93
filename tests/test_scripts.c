/* The command line and scripts, through the real program. */
#include "app/game/grammar.h"
#include "base/number.h"
#include "render/io/theme_file.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#include <signal.h>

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

TEST(a_bad_line_is_named_with_its_number) {
    static const char *const cases[][2] = {
        {"fly 1", "unknown command 'fly'"},
        {"place nan 5", "X must be a number"},
        {"place 5 inf", "Y must be a number"},
        {"place 1e300 5", "X must be a number"},
        {"place 5", "expected 'place X Y [ANGLE]'"},
        {"throttle 2", "from -1 to 1"},
        {"throttle 0,5", "with a point"},
        {"wait 1.5", "whole number"},
        {"wait -1", "whole number"},
        {"wait 0x", "whole number"},
        {"dig 0 0 1 1 -4", "R must be"},
        {"state now", "too many"},
        {"camera 0 0 0", "HEIGHT must be"},
        {"view fancy", "game|mask|debug"},
        {"screenshot", "too few"},
        {"layer paint", "unknown command 'layer paint'"},
        {"layer select 8", "no such one"},
        {"layer add no.png", "no.png: cannot open"},
        {"new 65536 65536", "too large"},
        {"spawn -1 5", "inside the map"},
        {"save \"a.png", "quote"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char script[128];
        snprintf(script, sizeof script, "# comment;;%s;state", cases[i][0]);
        const outcome result = run_script("", script);
        assert_refused(result, 1, cases[i][1]);
        assert_contains(result.err, "script.txt:3: ");
    }
}

TEST(every_command_is_written_so_that_it_reads_back_exactly) {
    random_stream random = {1};
    for (int i = 0; i < 50 * (VERB_COUNT - 1); i++) {
        command command = {.verb = (verb)(1 + i % (VERB_COUNT - 1)), .text = "a #b é.png"};
        const parameter *each = grammar[command.verb].parameters;
        for (int j = 0; each[j].name; j++) {
            const double value = random_between(&random, each[j].least, each[j].most);
            command.values[j] = each[j].kind == PARAMETER_CHOICE  ? i % 2
                                : each[j].kind == PARAMETER_WHOLE ? floor(value)
                                                                  : value;
        }
        char line[512];
        struct command back;
        command_format(&command, line, sizeof line);
        assert_ok(command_parse(line, &back));
        assert_int_equal(back.verb, command.verb);
        assert_memory_equal(back.values, command.values, sizeof back.values);
        require(!back.text || strcmp(back.text, command.text) == 0);
    }
}

TEST(reports_answer_in_world_coordinates_and_need_no_gl) {
    write_map("flat.png", map_create(64, 64, 32, map_flat));
    write_text("s", "probe 100 630\nprobe 100 700\nraycast 100 900 300 500\nsegments 600 600 700 "
                    "700\nplace 1000 900 30\nvelocity 10 -20\nstate\n");
    const outcome result =
        shell_ok("__EGL_VENDOR_LIBRARY_FILENAMES=/none scree flat.png --script s --headless");
    check(output_number(&result, 0, "ground"), ==, 1);
    check(output_number(&result, 1, "density"), ==, 0);
    assert_near(output_number(&result, 2, "x"), 230, 1e-3);
    assert_near(output_number(&result, 2, "y"), FLAT_HEIGHT, 1e-3);
    assert_near(output_number(&result, 2, "ny"), 1, 1e-9);
    json_t *traced = output_line(&result, 3);
    double ends[4];
    check(json_unpack(traced, "{s[[ffff]!]}", "segments", &ends[0], &ends[1], &ends[2], &ends[3]),
          ==, 0);
    check(fabs(ends[0] - ends[2]), ==, 512);
    check(fabs(ends[1] - FLAT_HEIGHT), <, 1e-3);
    json_decref(traced);
    check(output_number(&result, 4, "x"), ==, 1000);
    check(output_number(&result, 4, "vy"), ==, -20);
    assert_near(output_number(&result, 4, "angle"), 30, 1e-9);
}

TEST(a_script_on_standard_input_is_answered_line_by_line) {
    const outcome result =
        shell_ok("coproc scree --script - --headless; echo 'wait 7' >&${COPROC[1]}; echo state "
                 ">&${COPROC[1]}; read -t 60 -r line <&${COPROC[0]}; echo \"$line\"");
    check(output_number(&result, 0, "tick"), ==, 7);
}

TEST(a_world_with_no_room_opens_and_says_so) {
    write_map("dot.png", map_create(1, 1, 32, map_flat));
    const outcome result =
        run_script("dot.png --resolution 64x64",
                   "throttle 1;wait 9;dig 0 0 9 9 50;undo;screenshot a.png;state");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "no room for the buggy");
    assert_contains(result.out, "\"x\": null");
    assert_contains(result.out, "\"wheels\": null");
}

TEST(edits_at_the_edges_of_an_odd_sized_world_are_drawn_and_saved) {
    write_map("odd.png", map_create(1307, 310, 32, map_flat));
    run_script("odd.png --resolution 200x100",
               "dig 0 0 0 0 100;fill 41824 9920 41824 9920 100;view mask;camera 41824 9920 "
               "400;screenshot mask.png;save out.png;save out.scree");
    shell_ok("scree convert out.png a.png && scree convert out.scree b.png && cmp a.png b.png");
    picture mask = read_picture("mask.png");
    picture saved = read_picture("out.png");
    check(*picture_at(&mask, 90, 60), ==, 255);
    check(*picture_at(&mask, 60, 90), ==, 0);
    check(*picture_at(&saved, 1306, 0), ==, 255);
    check(*picture_at(&saved, 0, 309), ==, 0);
    check(*picture_at(&saved, 9, 309), ==, 255);
    free(mask.rgba);
    free(saved.rgba);
}

TEST(looking_does_not_change_the_game_and_a_recording_replays_to_its_hash) {
    const outcome plain =
        run_script("", "throttle 1;wait 300;press 2500 5000;move 2600 4600;release;wait 300;state");
    const outcome watched =
        run_script("--resolution 320x180 --record played.txt",
                   "throttle 1;wait 100;camera 9000 100 5000;view debug;hud on;screenshot "
                   "a.png;segments 0 0 900 90;"
                   "wait 200;press 2500 5000;move 2600 4600;release;camera follow;wait 300;state");
    const outcome replayed = shell_ok("scree --script played.txt --headless");
    const outcome other = run_script("", "throttle 1;wait 600;state");
    const uint64_t hash = output_hash(&plain, 0, "hash");
    check(output_hash(&watched, 1, "hash"), ==, hash);
    check(output_hash(&replayed, 0, "hash"), ==, hash);
    check(output_hash(&other, 0, "hash"), !=, hash);
    assert_refused(run_script("--record script.txt", "state"), 1, "would overwrite");
}

TEST(a_signal_fails_a_script_but_completes_its_recording) {
    write_text("long.txt", "throttle 1\nwait 99999999\n");
    const pid_t child = shell_start("exec scree --script long.txt --headless --record played.txt");
    shell_ok("until grep -qs throttle played.txt; do sleep 0.01; done");
    kill(child, SIGTERM);
    assert_int_equal(shell_finish(child).status, 1);
    shell_ok("grep -q \"# hash $(scree --script played.txt --headless | sed 's/.*\"hash\": \"//; "
             "s/\".*//')$\" played.txt");
}

static void check_means_and_comparisons(json_t *scene) {
    double cpu[3], live = 0, copy = 0, frame_mean = 0, terrain_mean = 0, fps = 0;
    check(json_unpack(scene, "{s{sf sf sf} sf sf s{sf} s{sf} sf}", "cpu_ms", "median", &cpu[0],
                      "p99", &cpu[1], "max", &cpu[2], "live_ms", &live, "copy_ms", &copy,
                      "frame_ms", "mean", &frame_mean, "terrain_ms", "mean", &terrain_mean, "fps",
                      &fps),
          ==, 0);
    check(cpu[0], >, 0);
    check(cpu[0], <=, cpu[1]);
    check(cpu[1], <=, cpu[2]);
    check(live, >, 0);
    check(copy, >, 0);
    check(terrain_mean, <=, frame_mean);
    assert_near(fps * frame_mean, 1000, 20);
}

TEST(the_bench_reports_every_scene_and_baseline_on_any_world) {
    write_map("dot.png", map_create(1, 1, 32, map_flat));
    const char *const worlds[] = {"", "dot.png"};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        const outcome result =
            shell_ok("scree %s --bench --frames 3 --resolution 160x90 --json", worlds[i]);
        json_t *report = output_line(&result, 0);
        const json_t *scenes = json_object_get(report, "scenes");
        check(json_array_size(scenes), ==, 10);
        check(output_number(&result, 0, "width"), ==, 160);
        for (size_t j = 0; j < json_array_size(scenes); j++) {
            int frames = 0;
            double ms[7];
            check(json_unpack(json_array_get(scenes, j), "{si s{sf sf} s{sf} sf sf sf sf}",
                              "frames", &frames, "frame_ms", "median", &ms[0], "max", &ms[1],
                              "terrain_ms", "median", &ms[2], "classic_ms", &ms[3], "multipass_ms",
                              &ms[4], "one_lookup_ms", &ms[5], "fps", &ms[6]),
                  ==, 0);
            check(frames, ==, 3);
            check(ms[2], >, 0);
            check(ms[2], <=, ms[0]);
            check(ms[0], <=, ms[1]);
            check(ms[3] * ms[4] * ms[5] * ms[6], >, 0);
            check_means_and_comparisons(json_array_get(scenes, j));
        }
        check(json_number_value(
                  json_object_get(json_object_get(report, "physics"), "ticks_per_second")),
              >, 0);
        double blasts = 0, bytes = 0;
        check(json_unpack(report, "{s{sf sf}}", "library", "blasts_per_second", &blasts,
                          "bytes_per_blast", &bytes),
              ==, 0);
        check(blasts, >, 0);
        /* A blast changes three channels in at most 4 by 4 chunks of 1,024 texels. */
        assert_between(bytes, 100, 3 * 16 * 1024);
        json_decref(report);
    }
    const outcome table =
        shell_ok("scree --bench --scene dig --frames 1 --resolution 160x90 --live");
    assert_contains(table.out, "\ndig ");
    assert_contains(table.out, "\nThe dig scene runs at ");
    assert_null(strchr(table.err, '\r'));
}

TEST(each_theme_has_its_own_look_and_a_folder_works_as_one) {
    shell_ok("cp -r '" SCREE_SOURCE "/data/themes/ice' mine");
    const char *const themes[] = {"desert", "moon", "ice", "mine"};
    picture shots[COUNT_OF(themes)];
    for (int i = 0; i < COUNT_OF(themes); i++) {
        shell_ok(
            "echo screenshot a.png | scree --theme %s --script - --headless --resolution 160x90",
            themes[i]);
        shots[i] = read_picture("a.png");
    }
    check(picture_difference(&shots[0], &shots[1]), >, 60);
    check(picture_difference(&shots[1], &shots[2]), >, 60);
    assert_int_equal(picture_difference(&shots[2], &shots[3]), 0);
    for (int i = 0; i < COUNT_OF(themes); i++) {
        free(shots[i].rgba);
    }
}

TEST(a_broken_theme_names_its_file_and_key) {
    static const char *const cases[][2] = {
        {"s/\"size\": 1024/\"size\": \"big\"/",
         "mine/theme.json: ground.size: must be a number from 16"},
        {"s/\"parallax\": 0.08/\"parallax\": 8/", "ridges[1].parallax: must be"},
        {"s/\"rim\"/\"rin\"/", "crust.rin: is not a known key"},
        {"/\"stars\"/d", "sky.stars: is missing"},
        {"s/#ffffff/white/", "crust.sunlit: must be a colour"},
        {"s/far.webp/gone.png/", "ridges[0].image: mine/gone.png: cannot open"},
        {"s/far.webp/theme.json/", "ridges[0].image: mine/theme.json: not a PNG"},
        {"3s/\\[//", "mine/theme.json: line 5: not valid JSON"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        shell_ok("rm -rf mine; cp -r '" SCREE_SOURCE
                 "/data/themes/desert' mine; sed -i '%s' mine/theme.json",
                 cases[i][0]);
        assert_refused(run_script("--theme mine", "state"), 1, cases[i][1]);
    }
    assert_refused(run_script("--theme lava", "state"), 1, "desert, ice, moon, night");
}

TEST(a_theme_may_give_only_one_of_the_waters_colours) {
    shell_ok("cp -r '" SCREE_SOURCE "/data/themes/night' mine; "
             "sed -i '1s/{/{\"water\": {\"deep\": \"#ff0000\"},/' mine/theme.json");
    theme mine;
    assert_ok(theme_load("mine", &mine));
    check(mine.deep_water.r, ==, 1);
    check(mine.shallow_water.g, ==, THEME_USUAL_SHALLOW_WATER.g);
    theme_release(&mine);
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
        SCRATCH_TEST(a_bad_line_is_named_with_its_number),
        SCRATCH_TEST(every_command_is_written_so_that_it_reads_back_exactly),
        SCRATCH_TEST(reports_answer_in_world_coordinates_and_need_no_gl),
        SCRATCH_TEST(a_script_on_standard_input_is_answered_line_by_line),
        SCRATCH_TEST(a_world_with_no_room_opens_and_says_so),
        SCRATCH_TEST(edits_at_the_edges_of_an_odd_sized_world_are_drawn_and_saved),
        SCRATCH_TEST(looking_does_not_change_the_game_and_a_recording_replays_to_its_hash),
        SCRATCH_TEST(a_signal_fails_a_script_but_completes_its_recording),
        SCRATCH_TEST(the_bench_reports_every_scene_and_baseline_on_any_world),
        SCRATCH_TEST(each_theme_has_its_own_look_and_a_folder_works_as_one),
        SCRATCH_TEST(a_broken_theme_names_its_file_and_key),
        SCRATCH_TEST(a_theme_may_give_only_one_of_the_waters_colours),
        SCRATCH_TEST(a_misspelt_subcommand_gets_the_right_words),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
