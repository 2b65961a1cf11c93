/* What the program writes must never cost the user a file, nor look whole when it is not. */
#include "tests/support/maps.h"
#include "tests/support/player.h"

#include <signal.h>

/* In each, OUT stands for a name without its extension. */
static const struct {
    const char *command, *extension, *may_replace;
} outputs[] = {
    {"scree flat.png --script /dev/null --headless --record OUT.txt", "txt", "recording"},
    {"echo screenshot OUT.png | scree flat.png --script - --headless --resolution 16x16", "png",
     "picture"},
    {"scree analyze flat.png --image OUT.png", "png", "picture"},
    {"scree convert flat.png OUT.png", "png", "picture density"},
    {"scree convert flat.png OUT.scree", "scree", "world"},
    {"echo save OUT.scree | scree flat.png --script - --headless", "scree", "world"},
    {"scree generate hills --size 256x128 -o OUT.scree", "scree", "world"},
    {"scree generate hills --size 256x128 -o OUT.png", "png", "picture density"},
};

TEST(an_output_replaces_a_file_of_its_own_kind_and_no_other) {
    static const char *const kinds[] = {"recording", "picture", "density", "world", "notes"};
    write_map("flat.png", map_create(64, 32, 32, map_flat));
    shell_ok("scree flat.png --script /dev/null --headless --record recording; cp flat.png "
             "picture; echo wait 1 >notes;"
             "scree convert flat.png d.png; mv d.png density; scree convert flat.png w.scree; mv "
             "w.scree world");
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        for (int j = 0; j < COUNT_OF(kinds); j++) {
            shell_ok("cp %s OUT.%s", kinds[j], outputs[i].extension);
            const outcome result = shell("%s", outputs[i].command);
            if (strstr(outputs[i].may_replace, kinds[j])) {
                outcome_check(result, __FILE__, __LINE__);
            } else {
                assert_contains(result.err, "is not replaced");
                check(result.status, ==, 1);
                shell_ok("cmp %s OUT.%s", kinds[j], outputs[i].extension);
            }
        }
    }
}

TEST(an_empty_file_and_a_pipe_can_be_written) {
    shell_ok(
        "touch empty; scree --script /dev/null --headless --record empty; grep -q ^state empty");
    shell_ok("scree --script /dev/null --headless --record /dev/stdout | grep -c ^state");
}

TEST(a_script_that_a_signal_stops_fails_and_runs_no_further_line) {
    static const char *const sources[] = {"long.txt", "- <pipe"};
    write_text("long.txt", "state\nwait 100000000\nsave never.scree\n");
    shell_ok("mkfifo pipe");
    FILE *pipe = fopen("pipe", "r+");
    require(pipe);
    fputs("state\n", pipe);
    fflush(pipe);
    for (int i = 0; i < COUNT_OF(sources); i++) {
        char command[128];
        snprintf(command, sizeof command, "exec scree --headless >%d.json --script %s", i,
                 sources[i]);
        const pid_t child = shell_start(command);
        await("[ -s %d.json ]", i);
        kill(child, SIGTERM);
        const outcome result = shell_finish(child);
        check(result.status, ==, 1);
        assert_contains(result.err, "stopped before the end");
        require(!file_exists("never.scree"));
    }
    fclose(pipe);
}

TEST(a_recording_of_older_physics_runs_with_a_warning_and_a_new_one_without) {
    const outcome older =
        run_script("--record new.txt",
                   "# A Scree recording. Replay it with --script, on the same world.;wait 5;state");
    check(older.status, ==, 0);
    check(output_number(&older, 0, "tick"), ==, 5);
    assert_contains(older.err, "version 1 of the physics");
    assert_contains(older.err, "its motion may differ");
    assert_string_equal(shell_ok("scree --script new.txt --headless").err, "");
}

TEST(a_shot_in_an_older_recording_keeps_the_speed_that_it_was_fired_at) {
    const outcome older = run_script("", "# A Scree recording.;fire 45 0;wait 600;state");
    const outcome usual = run_script("", "fire 45;wait 600;state");
    check(output_hash(&older, 0, "hash"), ==, output_hash(&usual, 0, "hash"));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_output_replaces_a_file_of_its_own_kind_and_no_other),
        SCRATCH_TEST(an_empty_file_and_a_pipe_can_be_written),
        SCRATCH_TEST(a_script_that_a_signal_stops_fails_and_runs_no_further_line),
        SCRATCH_TEST(a_recording_of_older_physics_runs_with_a_warning_and_a_new_one_without),
        SCRATCH_TEST(a_shot_in_an_older_recording_keeps_the_speed_that_it_was_fired_at),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
