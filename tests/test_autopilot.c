/* Routes, and whether the real buggy agrees with them. */
#include "app/game/test_drive.h"
#include "terrain/edit/patch.h"
#include "terrain/flow/water.h"
#include "tests/support/maps.h"
#include "tests/support/process.h"

/* The ground is level from the left up to x = 3200, and `shape` makes the rest. */
typedef double profile(double past, double amount);

static double slope(double past, double angle) {
    return clamp(past, 0, 900) * tan(radians(angle));
}
static double cliff(double past, double drop) {
    return past > 0 ? -drop : 0;
}
static double pit(double past, double width) {
    return past < 0 ? 0.3 * fmax(0, past + 300) : past < width ? -1700 : 0;
}

static double hollow(double past, double depth) {
    return -depth * clamp(2 - fabs(past - 600) / 300, 0, 1);
}

static world make_world(profile *shape, double amount) {
    world made = {0};
    patch texels;
    assert_ok(terrain_create(220, 160, 32, &made.terrain));
    assert_ok(patch_create(grid_bounds(made.terrain->density), &texels));
    for (int i = 0; i < 220 * 160; i++) {
        const vec at = terrain_texel_centre(made.terrain, i % 220, i / 220);
        texels.texels[i] = brush_density((1920 + shape(at.x - 3200, amount) - at.y) / 32);
    }
    assert_ok(patch_commit(&texels, made.terrain, made.terrain->density));
    return made;
}

/* Checks whether there is a route and, if one is expected, that the autopilot can drive it. It
 * frees the world. */
static void assert_way(world made, double from_x, double to_x, bool expected) {
    double settings[SURVEY_SETTINGS];
    survey_defaults(settings);
    graph floors = {0};
    route way = {0};
    assert_ok(traverse_connect(made.terrain, settings, &floors));
    assert_ok(
        traverse_find_route(made.terrain, &floors, (vec){from_x, 5000}, (vec){to_x, 5000}, &way));
    check(way.reachable, ==, expected);
    check(way.points.count, >, 0);
    if (expected) {
        test_drive drive;
        const vec start = way.points.items[0].at;
        memcpy(settings + SURVEY_FROM_X,
               (double[]){start.x, start.y + BUGGY_RIDE_HEIGHT, to_x, 5000}, 4 * sizeof(double));
        assert_ok(test_drive_run(&made, settings, &drive));
        require(drive.finished);
        check(drive.rescues, ==, 0);
        check(drive.seconds, <, 20);
    } else {
        assert_near(way.points.items[way.points.count - 1].at.x, 3200, 1500);
    }
    free(way.points.items);
    graph_release(&floors);
    world_release(&made);
}

TEST(the_buggy_climbs_the_steepest_slope_and_goes_down_steeper) {
    assert_way(make_world(slope, 39), 3100, 6000, true);
    assert_way(make_world(slope, 55), 500, 6000, false);
    assert_way(make_world(slope, 55), 6000, 500, true);
}

TEST(a_safe_drop_is_one_way) {
    assert_way(make_world(cliff, 950), 500, 6000, true);
    assert_way(make_world(cliff, 950), 6000, 500, false);
    assert_way(make_world(cliff, 1300), 500, 6000, false);
}

TEST(a_gap_is_jumped_if_the_ramp_carries_that_far) {
    assert_way(make_world(pit, 520), 500, 6000, true);
    assert_way(make_world(pit, 1200), 500, 6000, false);
}

TEST(a_shell_crater_in_level_ground_is_jumped) {
    world made = make_world(cliff, 0);
    assert_ok(brush_capsule(made.terrain, BRUSH_DIG, (capsule){{3200, 1920}, {3200, 1920}, 100}));
    assert_way(made, 500, 6000, true);
}

TEST(water_stops_it_only_where_it_is_deep) {
    for (int depth = 90; depth <= 130; depth += 40) {
        world made = make_world(hollow, 150);
        assert_ok(water_fill_basin(made.terrain, (vec){3800, 1800}, 1770 + depth, INFINITY, NULL));
        assert_way(made, 2000, 5000, depth < 96);
    }
}

TEST(a_roof_stops_it_only_below_the_headroom) {
    for (int room = 48; room <= 72; room += 24) {
        world made = make_world(cliff, 0);
        assert_ok(brush_capsule(made.terrain, BRUSH_FILL,
                                (capsule){{3400, 2220 + room}, {3400, 5200}, 300}));
        assert_way(made, 500, 6000, room > 64);
    }
}

TEST(it_finishes_the_default_level_and_a_recording_of_that_replays) {
    const outcome driven = run_script("--record driven.txt", "autopilot on; wait 18000; state");
    check(output_number(&driven, 0, "rescues"), ==, 0);
    require(strstr(driven.out, "\"finished\": true"));
    assert_near(output_number(&driven, 0, "vx"), 0, 5);
    const outcome held = run_script("", "throttle 1; wait 13200; state");
    check(output_number(&driven, 0, "race_seconds"), <=, output_number(&held, 0, "race_seconds"));
    const outcome replayed = shell_ok("scree --script driven.txt --headless");
    check(output_hash(&replayed, 0, "hash"), ==, output_hash(&driven, 0, "hash"));
}

TEST(analyze_says_where_a_blocked_course_breaks) {
    write_map("flat.png", map_create(256, 64, 32, map_flat));
    run_script("flat.png", "spawn 500 672; finish 7000 700; save open.scree; fill 4000 0 4000 2100 "
                           "100; save shut.scree");
    assert_contains(shell_ok("scree analyze open.scree --drive").out, "drive    finished in");
    const outcome shut = shell_ok("scree analyze shut.scree --drive");
    assert_contains(shut.out, "breaks at 38");
    assert_contains(shut.out, "stuck at 38");
    assert_contains(shell_ok("scree analyze flat.png --json").out, "\"route\": null");
    assert_refused(
        shell("scree convert flat.png flat.scree 2>/dev/null; scree analyze flat.scree --drive"), 1,
        "no finish");
}

/* The finish is on a deck over the road, and only a half loop leads up to it. */
static void make_loop(void) {
    write_map("flat.png", map_create(256, 64, 32, map_flat));
    run_script("flat.png", "spawn 500 672; curve fill 5000 990 440 -90 90 90; "
                           "fill 2000 920 4650 920 50; finish 2500 1040; save loop.scree");
}

TEST(it_goes_on_round_a_loop_when_its_route_ends_under_the_finish) {
    make_loop();
    const outcome tried = shell_ok("scree analyze loop.scree --drive");
    assert_contains(tried.out, "breaks at 2");
    assert_contains(tried.out, "drive    finished in");
}

TEST(a_fair_run_proves_a_course_until_its_ground_is_edited) {
    make_loop();
    run_script("loop.scree", "place 2800 1010; throttle -1; wait 480; save cheated.scree");
    assert_contains(shell_ok("scree analyze cheated.scree").out, "breaks at");
    run_script("loop.scree", "autopilot on; wait 3600; save proven.scree; edit on; "
                             "fill 3500 0 3500 2100 100; save blocked.scree");
    assert_contains(shell_ok("scree analyze proven.scree").out, "a recorded run of");
    assert_contains(shell_ok("scree analyze proven.scree --json").out, "\"reachable\": true");
    assert_contains(shell_ok("scree analyze proven.scree --max-height 700").out, "breaks at");
    assert_contains(shell_ok("scree analyze blocked.scree").out, "breaks at");
    run_script("proven.scree", "layer add ice; tool paint; press 1000 640; save icy.scree");
    assert_contains(shell_ok("scree analyze icy.scree").out, "breaks at");
}

TEST(a_control_takes_over_from_it) {
    game *game = play_on(map_create(256, 64, 32, map_flat));
    play(game, "autopilot on; wait 480; throttle 0; wait 10");
    check(play_velocity(game).x, >, 800);
    play(game, "brake 1; wait 720");
    assert_near(play_velocity(game).x, 0, 5);
    play_end(game);
}

/* Returns how much the autopilot surveys to get past three shells, once it has seen the world. */
static int64_t work_for_shells(int width) {
    game *game = play_on(map_create(width, 64, 32, map_flat));
    play(game, "autopilot on; wait 480");
    require(!game->autopilot.guide.survey);
    const int64_t before = game->autopilot.guide.work;
    play(game, "fire 60; wait 600; fire 60; wait 600; fire 60; wait 600");
    const int64_t work = game->autopilot.guide.work - before;
    check(play_position(game).x, >, 6000);
    play_end(game);
    return work;
}

TEST(shells_cost_it_no_more_in_a_wide_world_than_in_a_narrow_one) {
    const int64_t narrow = work_for_shells(1024), wide = work_for_shells(65536);
    check(narrow, >, 0);
    check(wide, ==, narrow);
    check(wide, <, 65536 * 64 / 4.0);
}

TEST(no_tick_surveys_much_of_a_huge_world) {
    enum { WIDTH = 65536, HEIGHT = 128 };
    game *game = play_on(map_create(WIDTH, HEIGHT, 32, map_flat));
    const navigator *guide = &game->autopilot.guide;
    play(game, "autopilot on");
    check(guide->work, <, WIDTH * HEIGHT / 10.0);
    for (int tick = 0; tick < 1800; tick++) {
        const int64_t before = guide->work;
        play(game, tick % 600 == 0 ? "fire 60; wait 1" : "wait 1");
        check(guide->work - before, <, WIDTH * HEIGHT / 10.0);
    }
    check(play_position(game).x, >, 5000);
    check(guide->route.points.items[guide->route.points.count - 1].at.x, >, 32 * (WIDTH - 2));
    play_end(game);
}

TEST(its_route_follows_edits_far_ahead) {
    game *game = play_on(map_create(1024, 64, 32, map_flat));
    const route *way = &game->autopilot.guide.route;
    play(game, "finish 30000 700; autopilot on; wait 10");
    require(way->reachable);
    play(game, "fill 20000 0 20000 2100 100; wait 600");
    require(!way->reachable);
    assert_near(way->points.items[way->points.count - 1].at.x, 19900, 100);
    play(game, "dig 19700 840 20300 840 200; wait 600");
    require(way->reachable);
    play(game, "wait 8400");
    require(game->race.phase == RACE_FINISHED);
    play_end(game);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_buggy_climbs_the_steepest_slope_and_goes_down_steeper),
        SCRATCH_TEST(a_safe_drop_is_one_way),
        SCRATCH_TEST(a_gap_is_jumped_if_the_ramp_carries_that_far),
        SCRATCH_TEST(a_shell_crater_in_level_ground_is_jumped),
        SCRATCH_TEST(water_stops_it_only_where_it_is_deep),
        SCRATCH_TEST(a_roof_stops_it_only_below_the_headroom),
        SCRATCH_TEST(it_finishes_the_default_level_and_a_recording_of_that_replays),
        SCRATCH_TEST(analyze_says_where_a_blocked_course_breaks),
        SCRATCH_TEST(it_goes_on_round_a_loop_when_its_route_ends_under_the_finish),
        SCRATCH_TEST(a_fair_run_proves_a_course_until_its_ground_is_edited),
        SCRATCH_TEST(a_control_takes_over_from_it),
        SCRATCH_TEST(shells_cost_it_no_more_in_a_wide_world_than_in_a_narrow_one),
        SCRATCH_TEST(no_tick_surveys_much_of_a_huge_world),
        SCRATCH_TEST(its_route_follows_edits_far_ahead),
    };
    return RUN_TESTS(tests, NULL, NULL);
}
