/* Scripts and recordings, through the real program. */
#include "app/game/grammar.h"
#include "tests/support/canvas.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#include <signal.h>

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

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_bad_line_is_named_with_its_number),
        SCRATCH_TEST(every_command_is_written_so_that_it_reads_back_exactly),
        SCRATCH_TEST(reports_answer_in_world_coordinates_and_need_no_gl),
        SCRATCH_TEST(a_script_on_standard_input_is_answered_line_by_line),
        SCRATCH_TEST(a_world_with_no_room_opens_and_says_so),
        SCRATCH_TEST(edits_at_the_edges_of_an_odd_sized_world_are_drawn_and_saved),
        SCRATCH_TEST(looking_does_not_change_the_game_and_a_recording_replays_to_its_hash),
        SCRATCH_TEST(a_signal_fails_a_script_but_completes_its_recording),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
