/* Flags, falls, the clock and the ghost. */
#include "app/save/best_runs.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

#include <inttypes.h>

#define COURSE "spawn 500 672; checkpoint 2000 700; finish 5000 700"
#define RUN(throttle) "reset; wait 100; throttle " #throttle "; wait 2400; throttle 0"

TEST(a_world_without_flags_stays_a_sandbox) {
    game *game = play_on_flat();
    play(game, "throttle 1; wait 2400");
    check(game->race.phase, ==, RACE_WAITING);
    require(!game->world->best);
    play_end(game);
}

TEST(the_clock_runs_from_the_first_throttle_and_only_a_better_fair_run_is_kept) {
    game *game = play_on_flat();
    play(game, COURSE "; wait 500; throttle 0.5");
    int ticks = 0;
    for (; play_position(game).x < 5000 - 64; ticks++) {
        play(game, "wait 1");
    }
    check(game->race.phase, ==, RACE_FINISHED);
    check(game->race.ticks, ==, ticks);
    check(game->race.passed, ==, 1);
    play(game, "throttle -1; wait 900; throttle 0");
    check(game->race.phase, ==, RACE_FINISHED);
    check(game->race.ticks, ==, ticks);
    play(game, RUN(1));
    const double best = race_ghost(game)->seconds;
    assert_between(best, 4500.0 / 1100, (ticks - 1) * TICK_SECONDS);
    assert_near(ghost_pose_at(race_ghost(game), best).position.x, 5000 - 64, 45);
    play(game, RUN(0.5) "; reset; place 4500 672; throttle 1; wait 480; throttle 0");
    check(game->race.phase, ==, RACE_FINISHED);
    check(race_ghost(game)->seconds, ==, best);

    play(game, "finish 6000 700");
    require(!race_ghost(game));
    play(game, "undo; tool fill; press 7000 700; release; edit off");
    require(race_ghost(game));
    play(game, RUN(0.5));
    check(race_ghost(game)->seconds, >, best);
    play_end(game);
}

TEST(a_run_from_beside_the_finish_or_to_a_moved_finish_does_not_count) {
    game *game = play_on_flat();
    play(game, COURSE "; spawn 4500 672; undo; throttle 1; wait 480; throttle 0");
    check(game->race.phase, ==, RACE_FINISHED);
    require(!game->world->best);
    play(game, "reset; finish 6000 700; throttle 1; wait 100; undo; wait 2400");
    check(game->race.phase, ==, RACE_FINISHED);
    require(!game->world->best);
    play_end(game);
}

/* Returns whether a run sets a record, if these commands come before it and in the middle of it. */
static bool sets_record(const char *before, const char *midway) {
    game *game = play_on_flat();
    play(game, COURSE "; %s; throttle 1; wait 200; %s; wait 2000", before, midway);
    check(game->race.phase, ==, RACE_FINISHED);
    const bool is_set = game->world->best != NULL;
    play_end(game);
    return is_set;
}

TEST(a_run_that_is_edited_midway_sets_no_record) {
    static const char *const routes[][2] = {
        {"", "tool fill; press 7000 900; release"},
        {"", "tool fill; press 7000 900; release; undo; edit off"},
        {"tool raise; press 7000 900", ""},
        {"tool ramp; press 7000 900; move 7500 900", "edit off"},
        {"layer add ice", "tool paint; press 7000 600; release"},
        {"", "tool wall; press 7000 900"},
        {"", "checkpoint 3000 700; unflag 3000 700"},
        {"", "floor open; floor closed"},
        {"", "layer add ice"},
        {"layer add ice", "layer friction 2"},
        {"tool fill; press 7000 900; edit off", "undo"},
        {"tool fill; press 7000 900; edit off; undo", "redo"},
        {"fill 7000 900 7000 900 90; reset", "undo"},
        {"blast 7000 640 200; spawn 500 672", "tool dig; brush 30 0 1; press 7000 600"},
    };
    for (int i = 0; i < COUNT_OF(routes); i++) {
        if (sets_record(routes[i][0], routes[i][1])) {
            FAIL("'%s' and then '%s' set a record", routes[i][0], routes[i][1]);
        }
    }
}

TEST(a_run_counts_after_digging_or_a_look_at_the_editor) {
    require(sets_record("", "press 7000 700; move 7000 500; release; undo; redo"));
    require(sets_record("layer add ice", "tool fill; brush 50 0 1; layer select 1; edit off"));
    require(sets_record("", "fire 170; edit on; wait 900; edit off"));
}

TEST(a_run_with_the_editor_still_open_is_a_record_for_the_edited_course) {
    game *game = play_on_flat();
    play(game, COURSE "; tool fill; press 7000 900; release; throttle 1; wait 2200; edit off");
    require(race_ghost(game));
    check(race_ghost(game)->course.ground, ==, grid_hash(game->terrain->density));
    play_end(game);
}

TEST(a_fall_returns_to_the_last_checkpoint_that_still_has_ground) {
    game *game = play_on_flat();
    play(game, COURSE "; floor open; dig 3000 0 3000 700 500; crate 3000 900; throttle 0.3");
    while (game->falls == 0) {
        play(game, "wait 1");
        check(game->tick, <, 9000);
    }
    assert_near(play_position(game).x, 2000, 5);
    play(game, "throttle 0; dig 2000 0 2000 700 300; wait 960");
    check(game->falls, ==, 2);
    check(game->rescues, ==, 0);
    check(game->props.count, ==, 0);
    assert_near(play_position(game).x, 500, 5);
    play(game, "floor closed; place 3000 600; wait 960");
    assert_near(play_position(game).y, BUGGY_RIDE_HEIGHT, 3);
    play_end(game);
}

TEST(flags_are_placed_removed_and_undone_in_the_editor) {
    game *game = play_on_flat();
    const course *flags = &game->terrain->layout.course;
    play(game, "tool checkpoint; press 900 800; release; press 1900 300; release; tool unflag; "
               "press 920 760; release");
    check(flags->checkpoint_count, ==, 1);
    check(vec_distance(flags->checkpoints[0], (vec){1900, FLAT_HEIGHT}), <, 1);
    play(game, "undo");
    assert_int_equal(flags->checkpoint_count, 2);
    play_end(game);
}

TEST(the_best_run_is_kept_in_the_world_file_and_in_the_state_folder) {
    write_map("flat.png", map_create(256, 64, 32, map_flat));
    const outcome raced = run_script("flat.png", COURSE ";" RUN(1) ";save raced.scree;state");
    const outcome reopened = run_script("raced.scree", "state");
    assert_near(output_number(&reopened, 0, "best_seconds"),
                output_number(&raced, 0, "race_seconds"), 1e-9);
    for (int visit = 0; visit < 2; visit++) {
        game *game = play_on_flat();
        best_runs kept = {0};
        play(game, "%s", visit ? COURSE : COURSE ";" RUN(1));
        assert_ok(best_runs_update(&kept, game));
        require(race_ghost(game));
        assert_near(race_ghost(game)->seconds, output_number(&raced, 0, "race_seconds"), 1e-9);
        play_end(game);
    }
}

#define PAINT(material) "layer add " #material "; tool paint; press 3000 600; release; "

static bool outdates_best_run(const char *before, const char *after) {
    game *game = play_on_flat();
    play(game, COURSE "; edit on; %s edit off;" RUN(1) "; edit on; %s edit off", before, after);
    require(race_ghost(game));
    const bool is_outdated = !course_id_matches(race_ghost(game)->course, race_course(game));
    play_end(game);
    return is_outdated;
}

TEST(a_change_to_what_the_materials_do_outdates_the_best_run_and_one_to_their_look_does_not) {
    require(outdates_best_run("", PAINT(ice)));
    require(outdates_best_run("", PAINT(bedrock)));
    require(outdates_best_run(PAINT(sand), "layer friction 0.5;"));
    require(outdates_best_run(PAINT(sand), "layer loose 40;"));
    require(outdates_best_run(PAINT(sand), "layer remove;"));
    require(outdates_best_run(PAINT(sand), PAINT(rock) "layer friction 1;"));
    require(!outdates_best_run("", PAINT(rock) "layer friction 1;"));
    require(!outdates_best_run("", PAINT(ice) "undo;"));
    require(!outdates_best_run(PAINT(sand), "layer tint 9 9 9; layer add ice;"));
    require(!outdates_best_run("", "decoration add grass; tool decorate; press 3000 640;"));
}

TEST(a_course_keeps_one_record_with_ice_and_another_without) {
    double seconds[2];
    for (int visit = 0; visit < 2; visit++) {
        game *game = play_on_flat();
        best_runs kept = {0};
        play(game, COURSE);
        for (int icy = 0; icy < 2; icy++) {
            if (visit == 0) {
                play(game, "%s", icy ? RUN(0.5) : RUN(1));
                seconds[icy] = game->race.ticks * TICK_SECONDS;
            }
            assert_ok(best_runs_update(&kept, game));
            require(race_ghost(game));
            check(race_ghost(game)->seconds, ==, seconds[icy]);
            play(game, "reset;" PAINT(ice) "edit off");
            assert_ok(best_runs_update(&kept, game));
        }
        play_end(game);
    }
    check(seconds[1], >, seconds[0]);
}

static void store_first_release_record(course_id course) {
    shell_ok("mkdir -p $XDG_STATE_HOME/scree/ghosts && f=%016" PRIx64 " g=%016" PRIx64 " && "
             "printf '{\"seconds\": 2, \"flags\": \"%%s\", \"ground\": \"%%s\", "
             "\"poses\": [[1, 2, 0]]}' $f $g >$XDG_STATE_HOME/scree/ghosts/$f$g.json",
             course.flags, course.ground);
}

TEST(a_record_from_the_first_release_counts_until_the_materials_are_changed) {
    game *game = play_on_flat();
    play(game, COURSE ";" PAINT(sand) "edit off");
    store_first_release_record(race_course(game));
    best_runs kept = {0};
    for (int icy = 0; icy < 2; icy++) {
        assert_ok(best_runs_update(&kept, game));
        require(race_ghost(game));
        check(course_id_matches(race_ghost(game)->course, race_course(game)), ==, !icy);
        play(game, PAINT(ice) "edit off");
    }
    play_end(game);
}

TEST(a_record_from_the_first_release_stays_with_the_materials_that_it_was_first_read_for) {
    game *game = play_on_flat();
    play(game, COURSE);
    store_first_release_record(race_course(game));
    best_runs kept = {0};
    assert_ok(best_runs_update(&kept, game));
    play(game, PAINT(ice) "edit off;" RUN(1));
    assert_ok(best_runs_update(&kept, game));
    assert_ok(best_runs_update(&kept, game));
    check(race_ghost(game)->seconds, >, 2);
    play(game, "reset; edit on; layer remove; edit off");
    assert_ok(best_runs_update(&kept, game));
    check(race_ghost(game)->seconds, ==, 2);
    play_end(game);
}

TEST(the_sample_of_version_1_with_a_course_opens_whole) {
    world sample;
    assert_ok(world_open(SCREE_SOURCE "/tests/samples/version1-course.scree", &(import_options){0},
                         &sample));
    const scree_terrain *terrain = sample.terrain;
    const course *flags = &terrain->layout.course;
    require(terrain->layout.open_floor);
    check(flags->checkpoint_count, ==, 1);
    require(flags->has_finish);
    assert_near(vec_distance(flags->checkpoints[0], (vec){1000, 512}), 0, 0.01);
    assert_near(vec_distance(flags->finish, (vec){2500, 512}), 0, 0.01);
    check(grid_get(terrain->density, 87, 15), ==, 0);
    check(grid_get(terrain->wall, 87, 14), ==, 255);
    check(grid_get(terrain->scorch, 87, 13), >, 200);
    require(sample.best);
    check(sample.best->course.flags, ==, layout_course_hash(&terrain->layout));
    assert_near(ghost_pose_at(sample.best, 0).position.x, 300, 1);
    assert_near(ghost_pose_at(sample.best, sample.best->seconds).position.x, 2500 - 64, 45);
    world_release(&sample);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_world_without_flags_stays_a_sandbox),
        SCRATCH_TEST(the_clock_runs_from_the_first_throttle_and_only_a_better_fair_run_is_kept),
        SCRATCH_TEST(a_run_from_beside_the_finish_or_to_a_moved_finish_does_not_count),
        SCRATCH_TEST(a_run_that_is_edited_midway_sets_no_record),
        SCRATCH_TEST(a_run_counts_after_digging_or_a_look_at_the_editor),
        SCRATCH_TEST(a_run_with_the_editor_still_open_is_a_record_for_the_edited_course),
        SCRATCH_TEST(a_fall_returns_to_the_last_checkpoint_that_still_has_ground),
        SCRATCH_TEST(flags_are_placed_removed_and_undone_in_the_editor),
        SCRATCH_TEST(the_best_run_is_kept_in_the_world_file_and_in_the_state_folder),
        SCRATCH_TEST(
            a_change_to_what_the_materials_do_outdates_the_best_run_and_one_to_their_look_does_not),
        SCRATCH_TEST(a_course_keeps_one_record_with_ice_and_another_without),
        SCRATCH_TEST(a_record_from_the_first_release_counts_until_the_materials_are_changed),
        SCRATCH_TEST(
            a_record_from_the_first_release_stays_with_the_materials_that_it_was_first_read_for),
        SCRATCH_TEST(the_sample_of_version_1_with_a_course_opens_whole),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
