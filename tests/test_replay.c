/* A run that was only logged plays again exactly, whatever came before its reset. */
#include "app/session/runs/replay.h"
#include "app/session/runs/run_file.h"
#include "base/text.h"
#include "terrain/flow/water.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

/* A lake that is still moving, a heap that is still sliding, and a tower to fell. */
#define LEVEL                                                                                      \
    "spawn 500 700; finish 7000 700; edit on; dig 2000 640 2500 640 200; water 2250 800 220;"      \
    "pour 1300 1000 150; fill 3100 600 3100 1500 90; wait 50; edit off"

static void give(open_world *open, const char *lines) {
    char text[8192];
    check(snprintf(text, sizeof text, "%s", lines), <, sizeof text);
    const char *breaks = strchr(lines, '\n') ? "\n" : ";";
    for (char *line = strtok(text, breaks); line; line = strtok(NULL, breaks)) {
        command given;
        assert_ok(command_parse(line, &given));
        for (int i = 0; given.verb == VERB_WAIT && i < given.values[0]; i++) {
            assert_ok(open_world_tick(open));
        }
        if (command_changes_game(&given)) {
            open_world_apply(open, &given); /* A player's command may fail too. */
        }
    }
}

static open_world *open_logged(void) {
    open_world *open = NULL;
    assert_ok(open_world_create(&(world){.terrain = map_create(256, 64, 32, map_flat)}, 2, &open));
    open->log.is_on = true;
    give(open, LEVEL);
    return open;
}

static void do_something(open_world *open, uint64_t seed, bool may_edit) {
    static const char *const deeds[] = {
        "throttle 1",
        "throttle -0.5; lean 1",
        "throttle 0; lean 0; brake 0.25",
        "fire 35",
        "press X 900; wait 7; move X 500; release",
        "press X 500; move X 900; wait 3; release",
        "press X 900; move X 400; release; wait 20; undo; wait 9; redo",
        "crate X 900; ball X 950",
        "pour X 900 70; water X 900 70",
        "blast 3100 720 170; wait 500",
        "wind -300; upright",
        "tool dig; brush 60 0.2 1; press X 640; wait 30; move X 600; release; edit off",
        "edit on; press X 640; move X 700; release; edit off",
        "tool paint; press X 640; move X 700; edit off",
        "seed 7; tool roughen; limit height 0 700; edit off"};
    const int count = COUNT_OF(deeds) - (may_edit ? 0 : 4);
    const int x = 300 + (int)(hash_mix(seed, 1) % 3000);
    const char *deed = deeds[hash_mix(seed, 2) % (uint64_t)count];
    char lines[256] = "";
    for (int places = 0; *deed; deed++) {
        if (*deed == 'X') {
            text_append(lines, sizeof lines, "%d", x + 150 * places++);
        } else {
            text_append(lines, sizeof lines, "%c", *deed);
        }
    }
    text_append(lines, sizeof lines, "; wait %d", (int)(hash_mix(seed, 3) % 90));
    give(open, lines);
}

static recorded_run attempt_of(const open_world *open) {
    recorded_run run;
    assert_ok(run_log_copy_attempt(&open->log, open->game, &run));
    return run;
}

static replay replay_to_the_end_of(const recorded_run *run) {
    replay again;
    assert_ok(replay_open(&again, run, 2));
    while (replay_now(&again) < run->ticks) {
        assert_ok(replay_tick(&again));
    }
    return again;
}

static void assert_replays(const open_world *open) {
    recorded_run run = attempt_of(open);
    replay again = replay_to_the_end_of(&run);
    const game *copy = again.world->game;
    check(terrain_hash(copy->terrain), ==, terrain_hash(open->game->terrain));
    check(play_position(copy).x, ==, play_position(open->game).x);
    check(game_hash(copy), ==, game_hash_since_start(open->game));
    require(!again.has_strayed);
    replay_close(&again);
    run_release(&run);
}

TEST(every_attempt_replays_exactly_after_many_resets_and_edits) {
    for (int seed = 0; seed < setting("SCREE_SEEDS", 2); seed++) {
        open_world *open = open_logged();
        for (int attempt = 0; attempt < 6; attempt++) {
            for (int i = 0; i < 10; i++) {
                do_something(open, hash_point((uint64_t)seed, attempt, i), attempt % 2 == 1);
            }
            assert_replays(open);
            give(open, "reset");
        }
        open_world_destroy(open);
    }
}

TEST(every_level_is_solved_after_a_spoilt_attempt_and_that_run_replays) {
    for (int i = 0; i < built_in_level_count; i++) {
        world built;
        open_world *open = NULL;
        assert_ok(built_in_level_build(&built_in_levels[i], &built));
        assert_ok(open_world_create(&built, 2, &open));
        open->log.is_on = true;
        give(open, "throttle 1; fire 20; wait 217; throttle 0; reset");
        give(open, built_in_level_solution(&built_in_levels[i]));
        require(open->game->race.is_best);
        replay again = replay_to_the_end_of(&open->log.best);
        check(again.world->game->race.ticks, ==, open->game->race.ticks);
        require(!again.has_strayed);
        replay_close(&again);
        open_world_destroy(open);
    }
}

TEST(a_tower_breaks_in_the_same_way_after_others_have_fallen) {
    open_world *open = open_logged();
    for (int i = 0; i < 2; i++) {
        const uint64_t before = open->game->rubble.made;
        give(open, "reset; wait 3; blast 3100 800 200; wait 901");
        check(open->game->rubble.made - before, >, 1);
    }
    assert_replays(open);
    open_world_destroy(open);
}

TEST(the_autopilot_and_an_editor_that_was_open_at_the_reset_replay) {
    open_world *open = open_logged();
    give(open, "tool fill; brush 150 0 1; wait 11; reset; press 900 640; release; edit off;"
               "autopilot on; wait 600");
    assert_replays(open);
    open_world_destroy(open);
}

TEST(a_recording_and_its_world_give_the_runs_hash_in_another_process) {
    open_world *open = open_logged();
    give(open, "throttle 1; wait 333; wind 10; reset");
    require(water_is_moving(open->game->terrain));
    for (int i = 0; i < 14; i++) {
        do_something(open, hash_mix(5, (uint64_t)i), false);
    }
    recorded_run run = attempt_of(open);
    bool wrote_world = false;
    assert_ok(run_file_write(&run, &(run_source){0}, "run.txt", "run.scree", &wrote_world));
    const outcome replayed = shell_ok("scree run.scree --script run.txt --headless");
    check(output_hash(&replayed, 0, "hash"), ==, game_hash_since_start(open->game));
    assert_contains(shell_ok("head -1 run.txt").out, "scree run.scree --script");
    run_release(&run);
    open_world_destroy(open);
}

TEST(a_replay_that_goes_another_way_says_so) {
    open_world *open = open_logged();
    give(open, "reset; throttle 1; wait 100");
    recorded_run run = attempt_of(open);
    run.script.items[strlen("throttle ")] = '0';
    replay again = replay_to_the_end_of(&run);
    require(again.has_strayed);
    replay_close(&again);
    run_release(&run);
    open_world_destroy(open);
}

TEST(an_undo_of_the_reset_is_explained_and_the_next_reset_mends_it) {
    open_world *open = open_logged();
    give(open, "dig 900 600 900 600 90; reset; undo; throttle 1; wait 10");
    recorded_run run;
    assert_contains(run_log_copy_attempt(&open->log, open->game, &run).message, "past its reset");
    give(open, "reset; wait 10");
    assert_replays(open);
    open_world_destroy(open);
}

TEST(a_replay_starts_half_a_second_before_the_player_does_and_after_the_editor) {
    open_world *open = open_logged();
    give(open, "reset; wait 500; lean 0; wait 500; press 900 900; release; wait 50; throttle 1");
    check(open->log.attempt.shown_from, ==, 1000 - 120);
    give(open, "throttle 0; reset; edit on; wait 700; edit off; wait 20; throttle 1; wait 5");
    check(open->log.attempt.shown_from, ==, 700);
    open_world_destroy(open);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_attempt_replays_exactly_after_many_resets_and_edits),
        cmocka_unit_test(every_level_is_solved_after_a_spoilt_attempt_and_that_run_replays),
        cmocka_unit_test(a_tower_breaks_in_the_same_way_after_others_have_fallen),
        cmocka_unit_test(the_autopilot_and_an_editor_that_was_open_at_the_reset_replay),
        SCRATCH_TEST(a_recording_and_its_world_give_the_runs_hash_in_another_process),
        cmocka_unit_test(a_replay_that_goes_another_way_says_so),
        cmocka_unit_test(an_undo_of_the_reset_is_explained_and_the_next_reset_mends_it),
        cmocka_unit_test(a_replay_starts_half_a_second_before_the_player_does_and_after_the_editor),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
